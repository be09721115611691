name: cattle dipping
kind: practice
category: husbandry
aliases: [dip tank, plunge dip, spray race]
facts:
  description: Dipping kills ticks by passing livestock through a bath or spray of acaricide such as amitraz or a pyrethroid, mixed following the label. Pour-ons and hand spraying do the same for small herds.
  control:
    - {text: "Where tick-borne diseases are common in Africa, dip or spray cattle weekly in the rainy season and every two weeks in the dry season, or as the veterinary service orders. Water the animals first, dip in the cool of the morning and not in rain.", conditions: [Africa]}
    - When hand spraying cattle for ticks, wet the whole animal against the lie of the hair, above all the ears, armpits, udder, under the tail and between the claws. Wear gloves and a mask and keep run-off out of streams. If ticks survive, check the mixing, then change chemical group.
  toxicity: Never use amitraz dip on horses or donkeys, or pyrethroid products on cats, and never use crop pesticides as dip. Keep to the label's waiting time for milk and meat.
