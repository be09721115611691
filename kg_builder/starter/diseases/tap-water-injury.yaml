name: tap water injury
kind: disease
category: disorder
aliases: [fluoride toxicity]
hosts: [dracaena, spider plant, lucky bamboo, calathea, peace lily]
facts:
  description: Fluoride and salts from tap water or feed build up in the leaf tips of sensitive houseplants.
  symptoms:
    - Leaves have dead brown tips edged with yellow, though watering is regular.
    - A white crust forms on the compost or pot rim as the tips burn back.
  treatment: Use rainwater or distilled water, flush the pot through every few months and feed sparingly.
