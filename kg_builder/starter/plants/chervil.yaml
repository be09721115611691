name: chervil
kind: crop
category: herb
scientific_name: Anthriscus cerefolium
facts:
  description: Chervil is a delicate cool-season annual herb with ferny, aniseed-flavoured leaves.
  planting_method: To grow chervil, sow fresh seed direct in part shade in spring or late summer and keep it moist. Pick from six weeks. It bolts in heat or if transplanted.
  frost_tolerance: Chervil is frost hardy once established.
  shade_tolerance: Chervil tolerates part shade, and crops with about four hours of sun a day.
