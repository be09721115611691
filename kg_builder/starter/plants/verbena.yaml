name: verbena
kind: plant
category: flower
scientific_name: Verbena
facts:
  description: Verbenas are long-flowering plants for full sun and well-drained soil, loved by butterflies. Trim trailing kinds when they stall, and water at the base to avoid mildew. Tall Verbena bonariensis seeds itself freely.
  symptoms: Verbena that stops flowering needs shearing by a third, a feed and at least six hours of sun. White patches are powdery mildew, and pale speckling spider mites. Water at the base.
