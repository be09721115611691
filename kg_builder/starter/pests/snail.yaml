name: snail
kind: pest
category: mollusc
aliases: [garden snail, giant african snail, apple snail, ghongha, caracol, 蜗牛]
hosts: [lettuce, brassica, strawberry, citrus, hosta, basil, bean, papaya, banana, rice, comfrey, lily of the valley]
facts:
  description: Snails are shelled molluscs that graze plants at night and after rain.
  symptoms:
    - Leaves have irregular holes and slime trails, with coiled shells hiding nearby.
    - Seedlings vanish and fruit skin is rasped.
    - In paddy, apple snails cut young plants and lay bright pink egg masses.
    - Young leaves and citrus rind are grazed after rain, with stringy dark droppings left behind.
  prevention: Clear damp hiding places, water in the morning and keep paddy water shallow after transplanting.
  treatment:
    - Collect snails and their eggs wearing gloves, trap them under damp sacks, or use a locally approved bait, following its label.
    - To control snails in paddy, keep the water below 2 cm for the first three weeks, screen the inlets and hand-pick snails and egg masses from shallow ditches. Ducks clear them between crops. Small native snails mostly eat algae and need nothing; for real seedling loss use a snail bait, following the label.
    - To control giant African snail in papaya, banana, arecanut or vegetables, collect the snails at dusk from under wet sacks or papaya leaves, wearing gloves, and drown them in salt water. Clear rubbish and use iron phosphate bait, following the label.
    - To control snails in soybean and cotton seedlings, lay wet sacks or heaps of weeds in the evening and collect the snails beneath, with gloves, in the morning. Clear the bunds, and use a snail bait along the field edge if needed, following the label.
  cause: Snails thrive in mild, wet weather, wherever mulch, weeds or debris give damp shelter by day.
  life_cycle:
    - Snails lay batches of round, white eggs in damp soil.
    - The eggs hatch into tiny snails in 2–4 weeks.
    - The young snails mature in one or two years.
    - In cold or drought, the snails seal their shells and rest under stones or in crevices.
  control: To keep snails and slugs off potted plants, check under the rims and bases, raise the pots and stop leaves from touching walls. Wide copper tape helps somewhat. Tiny snails in houseplant soil can be lured onto a slice of cucumber overnight.
relations:
  controlled_by: [sanitation, integrated pest management]
