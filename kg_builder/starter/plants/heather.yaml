name: heather
kind: plant
category: shrub
scientific_name: Calluna vulgaris
facts:
  description: Heather is a low evergreen shrub for sun and acid, well-drained soil. Trim it each year after flowering, without cutting into bare wood.
  symptoms: Heather that is brown and brittle all over, with no green under the bark, is dead, usually from drying out once. Heather does not regrow from old wood. Some kinds turn bronze in winter but stay flexible.
  origin: Heather is native to the moors and heaths of Europe, above all Scotland, where it feeds sheep, grouse and bees.
  pruning: Shear heather every year just after flowering, to the base of the spent spikes. Never cut into bare wood, which does not regrow; replace leggy old plants.
