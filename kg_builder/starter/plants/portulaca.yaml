name: portulaca
kind: plant
category: flower
scientific_name: Portulaca grandiflora
aliases: [moss rose]
facts:
  description: Portulaca is a succulent annual for hot sun and dry soil. As ground cover it goes patchy with age or wet and dies at frost, though it often reseeds. For a lasting carpet use creeping sedum or ice plant.
  symptoms: Moss rose (portulaca) flowers close at night and on cloudy days, which is normal. Leggy or mushy stems mean shade or overwatering. Trim it by half and keep it hot and dry.
  frost_tolerance: Portulaca is frost tender, so sow or plant it out only after the last frost.
  drought_tolerance: Portulaca is drought tolerant, and is harmed more by too much water than by too little.
  shade_tolerance: Portulaca does not tolerate shade, and grows thin and weak without full sun.
