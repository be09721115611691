name: vine weevil
kind: pest
category: insect
scientific_name: Otiorhynchus sulcatus
aliases: [black vine weevil, root weevil]
hosts: [rhododendron, yew, strawberry, azalea, begonia, camellia, astilbe, cherry laurel, cyclamen, japanese maple, heuchera, primrose, fuchsia, hydrangea, euonymus, sedum, blueberry, hosta]
facts:
  description: The vine weevil is a flightless black beetle whose grubs eat roots, especially in pots.
  symptoms:
    - Leaf edges have neat, half-round notches.
    - Cream, legless, C-shaped grubs lie among the roots.
    - Plants wilt suddenly and lift away without roots.
    - Dull black, long-snouted beetles about 1 cm long are found on the leaves after dark.
  prevention: Check the roots of new plants and put sticky barriers around pots.
  treatment: Pick off adults at night and water insect-killing nematodes into warm, moist soil in late summer.
  cause: Vine weevils usually arrive as grubs in potted plants, and the flightless adults walk to nearby pots.
  life_cycle:
    - Adults emerge from the soil in late spring and notch leaves at night.
    - The females lay eggs in the soil through summer.
    - The eggs hatch into grubs, which feed on roots.
    - The grubs overwinter in the soil.
    - The grubs pupate in the soil in spring.
  control: A potted plant that suddenly wilts and has no roots, with small, cream, legless grubs in the compost, has vine weevil. Remove the grubs and repot in fresh mix. Water in nematodes in late summer, and pick the leaf-notching adults off at night.
relations:
  controlled_by: [integrated pest management]
