name: khapra beetle
kind: pest
category: insect
scientific_name: Trogoderma granarium
aliases: [khapra]
hosts: [wheat, barley, sorghum]
facts:
  description: The khapra beetle is a pest of stored grain in hot, dry climates, and a quarantine pest in many countries.
  symptoms:
    - Khapra beetle shows as hairy, yellow-brown larvae and cast skins in the top layer of grain, which is eaten to husks.
    - Stored grain is hollowed from the germ end and littered with bristly skins, mostly in hot, dry stores.
  treatment: To control khapra beetle, empty and clean the store, seal cracks, replace old sacks and treat the walls with deltamethrin, following the label. Infested grain needs professional fumigation. Outside its native range, report it to the plant health authority.
