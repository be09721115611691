name: FAMACHA
kind: practice
category: husbandry
facts:
  description: FAMACHA is a colour chart for the inner lower eyelid of sheep and goats. Red or pink is healthy, while pale pink or white means anaemia from barber's pole worm, and only those animals are dewormed. It does not detect other worms.
