name: grafting
kind: practice
category: planting
aliases: [graft, bud grafting, graft union, rootstock, scion, injerto, 嫁接]
facts:
  description: Grafting joins a shoot of one plant, the scion, to the roots of another, the rootstock.
  uses:
    - Grafting copies a variety exactly, brings fruit sooner and adds the rootstock's size control or disease resistance.
    - The usual way to propagate each fruit is softwood or veneer grafting for mango, cashew and sapota; budding for citrus, ber and aonla; air layering for litchi, guava and pomegranate; cuttings for grape and fig; suckers for banana and pineapple; and seed for papaya.
  propagation:
    - To graft, make matching clean cuts on scion and rootstock, line up the green layer under the bark, bind tightly and seal against drying.
    - Only close relatives can be grafted, such as apple on apple or one citrus on another.
    - Citrus and roses are usually budded, mango is cleft or veneer grafted, and apple is whip grafted.
    - A graft takes in about 3–6 weeks, after which the tape should be loosened.
  planting_time: Graft temperate fruit trees in early spring with dormant scions, and bud them in late summer.
  planting_method: Plant a grafted fruit tree with the graft joint at least 5–10 cm above the soil, and higher for citrus.
  pruning: Remove all shoots that grow from below a graft.
  process_steps:
    - A scion with two or three buds is cut from the chosen variety.
    - Matching cuts are made on the scion and the rootstock.
    - The scion is set on the rootstock with the layers under the bark touching.
    - The join is bound with tape and sealed.
    - Callus forms at the join, and the two unite in about 3–6 weeks.
