name: brown planthopper
kind: pest
category: insect
scientific_name: Nilaparvata lugens
aliases: [BPH, brown plant hopper, planthopper, plant hopper, hopper, hopperburn, tela, bhura fudka, भूरा फुदका, 褐飞虱, tella, kala tela, bhura tela, bhura mahu, pugaiyan]
hosts: [rice]
facts:
  description: The brown planthopper is a sap sucker that can kill whole patches of rice.
  symptoms:
    - Round patches of the crop turn yellow, then brown and dry, as if burnt.
    - Crowds of brown hoppers 3–4 mm long sit at the base of the stems.
    - Stem bases are sticky and sooty.
    - Eggs are slit into the leaf sheaths, the nymphs are white at first, and white cast skins float on the water under hopperburn.
  prevention: Grow resistant varieties, leave alleys between blocks of rows, and avoid excess nitrogen and early or pyrethroid sprays.
  treatment:
    - Drain the field for 3–4 days, and if hoppers pass the local threshold spray the base of the plants with a locally approved insecticide, following its label.
    - To control hoppers (tela, BPH) in paddy, drain the field for three or four days, stop urea and part the crop into alleys. If tapping shows 5–10 hoppers a hill, spray pymetrozine, triflumezopyrim, dinotefuran or buprofezin at the base of the plants, following the label. Pyrethroids make outbreaks worse.
  life_cycle:
    - Females lay eggs inside leaf sheaths.
    - The eggs hatch into nymphs in 7–9 days.
    - The nymphs feed at the base of the plant for about two weeks.
    - The nymphs moult into adults.
    - Short-winged adults breed on the spot, and long-winged ones migrate to other fields.
  cause: Brown planthopper is favoured by heavy nitrogen, close planting, constant flooding and early sprays that kill its natural enemies.
relations:
  controlled_by: [resistant varieties, drainage, integrated pest management]
