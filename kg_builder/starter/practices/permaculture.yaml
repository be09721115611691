name: permaculture
kind: practice
category: growing system
facts:
  description: Permaculture is a way of designing farms and gardens to work like natural ecosystems, with perennial plants, stored water and recycled waste.
  planting_method: To start in permaculture, watch how sun, wind and water cross the site, put what needs most care nearest the house and keep the soil covered.
