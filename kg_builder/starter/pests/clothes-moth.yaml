name: clothes moth
kind: pest
category: insect
scientific_name: Tineola bisselliella
facts:
  description: Clothes moths are small, buff moths that avoid light. Their larvae eat wool, fur, silk and feathers, including stored fleeces and yarn.
  symptoms: Clothes moth damage shows as irregular holes in woollens, with silk webbing or small tubes and gritty droppings, in dark, undisturbed places.
  control: To get rid of moths in a closet, empty it and vacuum every crack. Hot-wash or dry-clean woollens, or freeze them for a week, then store them in airtight boxes. Pheromone traps catch only males, and cedar does not clear an infestation.
