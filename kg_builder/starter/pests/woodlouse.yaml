name: woodlouse
kind: pest
category: insect
aliases: [woodlice, pill bug, sow bug, roly poly, rolly polly]
hosts: [strawberry, lettuce]
facts:
  description: Woodlice are small, grey, armoured crustaceans that mostly eat rotting matter and only sometimes nibble seedlings.
  symptoms: Seedlings or fruit lying on damp soil are nibbled, with grey, many-legged animals under nearby mulch.
  prevention: Pull mulch back from seedlings, water in the morning and lift fruit off the soil.
  treatment: Woodlice seldom need control; trap them under a board or half a potato and move them to the compost.
  cause: Woodlice gather wherever there is damp shelter and rotting plant matter.
  control: Pill bugs, or roly-polies, mainly eat rotting matter, but in large numbers they chew seedlings, lettuce and strawberries. Pull mulch back from young plants, water in the morning, and trap them under melon rind or boards. Bait with iron phosphate and spinosad works if needed, following the label.
