out_of_scope: >-
  That is outside what I know. I answer questions on growing crops and garden plants, keeping livestock, and their pests
  and diseases; I have no prices, weather or recipes, and I cannot see pictures.
greeting: >-
  Hello. Ask me about growing a crop or a garden plant, keeping livestock, or a pest or disease, and I will give the
  answer with its source.
thanks: You are welcome. Ask me more whenever you like.
detail: Noted. What would you like to know?
no_topic: I have no data on {label} for {name}.
about: I have no data that answers this about {names}.
nothing: I have no data that answers this. Try naming a crop, animal, pest or practice.
not_in_text: I found nothing in the text that I am sure answers this.
route: The {route} route has no answer to this.
which_subject: Which crop, plant or animal is this about?
ambiguous: “{name}” can mean {options:or}. Which do you mean?
unknown: I have no record of “{name}”. Check the spelling, or try another name for it.
unknown_on_host: I have no record of “{name}” in {host}. Try another name for it, or describe the signs.
near_names: "I have no record of “{name}”. Near names, which may be other things: {options}."
contact: For more help, contact {contact}
