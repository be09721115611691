name: honey fungus
kind: disease
category: fungus
aliases: [armillaria, armillaria root rot, oak root fungus]
hosts: [oak, apple, peach, cherry, {text: grape, credit: Plant Stress Ontology}, rose, birch, willow, lilac, rhododendron, pine, privet, avocado, maple, beech, plum, pear, apricot, walnut, viburnum, wisteria, leyland cypress, forsythia, magnolia, citrus, currant]
facts:
  description: Honey fungus is a root rot that kills trees and shrubs.
  symptoms:
    - White sheets of fungus that smell of mushrooms lie under the bark at ground level.
    - Honey-coloured toadstools grow in clumps in autumn, and black strands like bootlaces run through the soil.
    - Leaves are small and pale, and branches die back.
    - "When garden shrubs or hedge plants die one after another, peel the bark at the base: white, mushroom-scented sheets mean honey fungus. No chemical cures it. Dig out the stumps and main roots, and replant with less susceptible kinds such as yew or box."
  cause: Honey fungus is caused by Armillaria species, which spread underground from infected stumps and roots.
  prevention: Remove old stumps, keep root collars dry and uncovered, and avoid drought stress.
  treatment: Honey fungus has no chemical cure, so dig out the plant with its stump and replant with a resistant species.
relations:
  caused_by: [{text: Armillaria mellea, credit: Plant Stress Ontology}]
  controlled_by: [sanitation, resistant varieties]
