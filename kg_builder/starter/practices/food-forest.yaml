name: food forest
kind: practice
category: growing system
aliases: [forest garden, forest gardening, fruit tree guild]
facts:
  description: "A food forest or forest garden grows food in layers like a young woodland: tall and small trees, shrubs, herbs, ground cover, roots and climbers."
  planting_method:
    - To plan a forest garden from scratch, map sun and water, put the tallest trees on the side away from the sun and space them wider than their full spread. Plant windbreaks and trees first, mulch heavily, grow vegetables between them for a few years, then add shrubs and ground cover.
    - Put root crops in the sunny edges and clearings of a forest garden, beyond the trees' drip line, where digging will not damage tree roots. Potatoes, carrots and Jerusalem artichokes need at least six hours of sun, so use the gaps between young trees and move out as shade grows.
    - To turn a lawn into a food forest, plant the trees in the dormant season, smother the grass round them with cardboard and 10–15 cm of wood chips, and widen the patches each year with shrubs and ground cover until they join.
  varieties:
    - {text: "For a food forest in a mild temperate climate such as western Oregon, grow chestnut or walnut on top; apple, pear, plum, fig and hazel below; then currants, blueberries and raspberries, with rhubarb, comfrey and strawberries beneath and grapes or hardy kiwi climbing.", conditions: [temperate]}
    - Edible plants for a shady area include currants, gooseberries, elder, alpine strawberries, rhubarb, sorrel, mint, wild garlic, lettuce, spinach and chard, which manage on three or four hours of sun. In deep shade grow mushrooms on logs.
    - Nitrogen-fixing plants for a food forest include alder, sea buckthorn, goumi, Siberian pea shrub, lupin and clover in cool climates, and gliricidia, inga and pigeon pea in the tropics. Cut them back for mulch, and avoid any that are invasive locally.
  yield: A food forest gives herbs and berries in its first two years, tree fruit from three to five and nuts from five to ten or more. It still needs watering, weeding and protection from deer while young, and pruning afterwards.
