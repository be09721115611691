name: fruit drop
kind: disease
category: disorder
aliases: [fruit dropping, premature fruit drop, june drop, fruit fall, button shedding, boll shedding]
hosts: [citrus, mango, apple, peach, plum, avocado, coconut, papaya, guava, jackfruit, fig, pomegranate, cotton, pear, cherry, apricot, lychee, persimmon, olive, amla, jujube, sapodilla, areca nut, pecan]
facts:
  description: Fruit drop is the shedding of unripe fruit, some of which is a plant's normal way of thinning its crop.
  symptoms:
    - Small, unripe fruits turn yellow at the stalk and fall.
    - The heaviest fall comes in the weeks after flowering or after hot, dry wind.
    - Fallen fruit is sound inside, without holes or grubs.
    - Pea-sized mangoes, small green lemons or coconut buttons litter the ground after drought or sudden heavy watering.
  cause: Fruit drops because of overcropping, poor pollination, uneven watering, heat, frost or a shortage of nutrients.
  prevention: Water regularly from fruit set, mulch, feed by a soil or leaf test and thin heavy crops.
  treatment:
    - To reduce fruit drop, even out the watering and correct any nutrient shortage, and cut open fallen fruit to check for pests.
    - To control flower and fruit dropping in fruit trees and vegetables, keep soil moisture even, avoid heavy irrigation and urea during bloom, and correct boron and zinc shortage. Protect bees and check for pests in fallen fruit. An NAA spray at fruit set helps on many crops, following the label.
relations:
  controlled_by: [watering, mulch, thinning]
