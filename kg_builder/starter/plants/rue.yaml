name: rue
kind: crop
category: herb
scientific_name: Ruta graveolens
facts:
  description: Rue is a blue-leaved, shrubby herb for sun and dry soil. Wear gloves, as its sap blisters skin in sunlight. Eating it is unsafe, especially in pregnancy.
