name: black medic
kind: weed
category: broadleaf weed
scientific_name: Medicago lupulina
facts:
  description: Black medic is a clover-like annual weed of dry, underfed lawns.
  symptoms: Black medic forms flat mats from one taproot, with three leaflets, tiny yellow flowers and black seed clusters.
  control: Pull black medic by its central root from moist soil, and feed and water the lawn. A selective lawn weedkiller works on young plants, following the label.
