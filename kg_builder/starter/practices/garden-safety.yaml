name: garden safety
kind: practice
category: crop protection
aliases: [pet safe garden, poisonous garden plants]
facts:
  description: The most dangerous common garden plants for children and pets include yew, oleander, foxglove, monkshood, castor bean, angel's trumpet, lily of the valley, laburnum and sago palm, and true lilies for cats. Most are safe to grow if not eaten, but avoid them where toddlers or puppies play.
  toxicity:
    - If a pet has eaten an unknown plant and is drooling, vomiting or weak, ring a vet or animal poison line at once, and take a sample or photo. Do not wait to identify it, or make the animal sick yourself.
    - For a dog-safe garden, avoid cocoa shell mulch, metaldehyde slug pellets and rat poison, and fence off compost, grapes and newly planted bulbs. Keep dogs off treated lawns for as long as the label says.
    - Sap from euphorbias, rue, fig, wild parsnip and giant hogweed can blister skin, often after sun. Wear gloves and sleeves, and wash splashes off at once. Rinse the eyes for 15 minutes and get medical help if sap gets in them.
    - Vegetables with insect holes, aphids or slug damage are safe to eat once trimmed and well washed. Discard any that are mouldy, gnawed by rodents or soiled by animal droppings.
    - If a cat or dog has fouled a vegetable bed, remove the droppings and the soil around them with gloves. Discard low-growing crops that were touched and would be eaten raw, wash the rest well and net the bed. Pregnant women should leave the job to someone else.
    - Water that has stood in a hose in the sun can scald plants and pick up chemicals from the hose. Run it until cool before watering, and do not drink from it unless it is rated for drinking water.
  control: To cut down ticks in a garden, keep grass short, clear leaf litter near paths and play areas, and discourage deer and mice. Wear repellent and long trousers, and check your skin after gardening.
