name: clusia
kind: plant
category: houseplant
scientific_name: Clusia rosea
aliases: [autograph tree]
facts:
  description: Clusia is a thick-leaved houseplant, or a hedge in the tropics, for bright light and soil that partly dries. If rot is climbing the stem after overwatering, the roots are lost, so cut off a healthy top and root it.
