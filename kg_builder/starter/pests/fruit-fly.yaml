name: fruit fly
kind: pest
category: insect
aliases: [oriental fruit fly, mango fruit fly, mediterranean fruit fly, medfly, queensland fruit fly, फल मक्खी, mosca de la fruta]
hosts: [mango, guava, citrus, peach, papaya, jujube, sapodilla, fig, avocado, apricot, dragon fruit, jamun, loquat, olive, passion fruit, persimmon, quince, pomegranate, custard apple, star fruit, plum, pear, apple, pepper]
facts:
  description: Fruit flies lay eggs in ripening fruit, which their maggots then rot from inside.
  symptoms:
    - White maggots wriggle in the soft, rotting flesh of ripening fruit.
    - The skin has small punctures that ooze.
    - Fruit drops early.
    - The legless maggots reach about 1 cm, taper to black mouth hooks and leave the fruit to pupate in the soil.
    - Adults are about the size of a housefly or smaller, with yellow markings and clear or banded wings.
  prevention: Bag fruit, pick it early, and collect fallen fruit twice a week to seal up or bury deeply.
  treatment:
    - Hang male lure traps and apply a locally approved protein bait, following its label; cover sprays do not reach maggots inside fruit.
    - Report fruit flies in regions that are normally free of them.
    - To manage fruit fly in guava, bury fallen and stung fruit twice a week, rake the soil under the trees and hang about ten methyl eugenol traps a hectare. Bag fruit and pick it while firm. The rainy-season crop is worst hit, so favour the winter crop.
    - To control fruit fly in mango, hang methyl eugenol traps from about two months before harvest, destroy fallen fruit weekly and pick at the mature green stage. Spot-spray jaggery or protein bait with spinosad on the trunks, following the label.
    - For fruit fly maggots in peach, plum, pear or ber, destroy fallen fruit, hoe under the trees, grow early varieties and pick while firm. Use bait sprays with spinosad or malathion as fruit nears ripening, following the label.
  life_cycle:
    - Females lay eggs under the skin of the fruit.
    - The eggs hatch into maggots in 1–3 days.
    - The maggots feed in the fruit for 1–2 weeks.
    - The maggots leave the fruit and burrow into the soil.
    - The maggots pupate in the soil.
    - Adults emerge from the pupae in about 10 days in warm weather.
  cause: Fruit flies build up in warm, humid weather wherever ripe or fallen fruit is left lying.
relations:
  controlled_by: [sanitation, pheromone trap]
