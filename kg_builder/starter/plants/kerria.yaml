name: kerria
kind: plant
category: shrub
scientific_name: Kerria japonica
facts:
  description: Kerria is a suckering, green-stemmed shrub with yellow spring flowers that blooms well in shade. Cut the oldest stems to the ground after flowering, and remove any with spots or cankers.
