name: creeping thyme
kind: plant
category: herbaceous
scientific_name: Thymus serpyllum
facts:
  description: Creeping thyme is a flowering mat for full sun and sharp drainage that stands light foot traffic. As a lawn, plant plugs 15–30 cm (6–12 in) apart in cleared soil, and weed for two years. Shade, wet clay and heavy wear kill it.
  planting_method: For a creeping thyme lawn or path, clear all weeds and set plugs 20–30 cm apart in full sun and sharply drained soil. Plugs join up in one or two seasons and take only light foot traffic. Wet soil causes brown patches.
