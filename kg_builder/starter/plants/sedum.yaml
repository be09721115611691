name: sedum
kind: plant
category: herbaceous
scientific_name: Sedum
aliases: [stonecrop]
facts:
  description: Sedums are fleshy-leaved plants, many of them low, hardy ground covers.
  family: Crassulaceae
  light: Sedums grow best in full sun.
  frost_tolerance: Many sedums are fully hardy, but Mexican kinds such as burro's tail are killed by frost.
  origin: Most kinds of sedum come from the northern hemisphere.
  uses: Sedum is grown in rock gardens, borders and green roofs.
  varieties: Well-known kinds of sedum include Autumn Joy, Angelina, Dragon's Blood and burro's tail.
  height: 0.05–0.6 m, from creeping to upright kinds
  plant_spacing: 15–60 cm
  planting_method: To grow sedum, give it full sun and poor, well-drained soil. Plant creeping kinds 15–30 cm (6–12 in) apart and tall ones 45–60 cm (18–24 in). Tall sedums flop in shade or rich soil, so cut them back by half in late spring. Broken pieces root easily.
  symptoms: Sedum that turns yellow and mushy at the base is rotting in wet soil. Cut off healthy tips and root them somewhere drier. Tall kinds die down in winter and return as small rosettes.
  propagation: Sedums root very easily from stem pieces or leaves pressed into gritty soil, and clumps can be divided in spring. Cut tall kinds by half in late spring to stop them flopping.
  drought_tolerance: Sedum is drought tolerant once established, and needs watering only in its first season and in long dry spells.
relations:
  is_a: [succulent]
