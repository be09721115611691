name: spider mite
kind: pest
category: mite
aliases: [mite, red spider mite, two-spotted spider mite, red spider, red mite, spidermite, लाल मकड़ी, araña roja, 红蜘蛛]
hosts: [tomato, eggplant, bean, cucurbit, pepper, okra, strawberry, cotton, soybean, maize, apple, grape, citrus, avocado, tea, rose, marigold, ivy, palm, spruce, arborvitae, mint, anthurium, bird of paradise, butterfly bush, dahlia, dieffenbachia, dracaena, fiddle-leaf fig, hibiscus, hop, hydrangea, impatiens, jasmine, juniper, lantana, leyland cypress, money tree, monstera, morning glory, oregano, philodendron, phlox, plumeria, rosemary, rubber plant, sage, spirea, thyme, ZZ plant, almond, bamboo, betel vine, blackberry, boxwood, cassava, chrysanthemum, fir, gardenia, gerbera, hemp, holly, orchid, papaya, passion fruit, peace lily, pothos, spider plant, raspberry, peach, plum, cherry, pear, fig, hollyhock, poinsettia, oleander, lemon balm, tulsi, curry leaf, euonymus, daylily, zinnia, pansy, elderberry, currant, walnut, peanut, gladiolus, camellia, azalea, cactus, snake plant, jade plant, alocasia, calathea, croton, schefflera, areca palm, parlour palm, majesty palm, elephant ear, potato, basil, pea, mandevilla, fuchsia, brugmansia, banana, sorghum]
facts:
  description: Spider mites are barely visible sap suckers that multiply fast in hot, dry, dusty conditions.
  symptoms:
    - Leaves are finely speckled with pale yellow dots, with fine webbing underneath and between stems.
    - Tiny red or greenish specks crawl on the underside of leaves.
    - Leaves turn bronze, dry up and drop.
    - The stippling starts near the midrib of lower leaves in hot, dry, dusty conditions and spreads until the whole leaf is yellow or bronzed.
    - A hand lens shows oval, eight-legged mites about 0.5 mm long, often with two dark spots, among round, clear eggs and white cast skins.
    - Heavy infestations wrap shoot tips in silk and leave golden flecks on tomato fruit.
    - "Spider mite webs are very fine, cling to leaf undersides and shoot tips, and come with pale speckled leaves and tiny moving dots. Spider webs are larger strands strung between stems, with healthy leaves. Tap a leaf over white paper: specks that crawl are mites."
  prevention: Keep plants watered and free of dust, and avoid broad-spectrum insecticides, which kill the mites' predators.
  treatment:
    - Hose the underside of leaves every few days, and if mites persist use a locally approved soap, oil or miticide, following its label.
    - For red spider mite on brinjal, okra or beans, remove webbed leaves and keep the crop well watered. Spray leaf undersides with neem oil, spiromesifen, fenazaquin or propargite, following the label. Pyrethroids make mites worse.
    - For red spider mite in tea, keep shade trees, improve drainage and reduce roadside dust. After plucking, spot-spray an approved miticide such as wettable sulphur, propargite or spiromesifen, following the label.
    - For red spider mite on rose, carnation, gerbera or jasmine, remove webbed leaves and wash the plants with a strong water spray. Alternate abamectin, fenazaquin and spiromesifen under the leaves, following the label.
    - To control red spider mite in cotton, keep the crop watered and stop pyrethroid sprays, which cause outbreaks. If bronzed, webbed leaves are spreading, spray spiromesifen or diafenthiuron on the undersides, following the label.
    - Mites in sorghum and sugarcane cause red patches with fine webs under the leaves in hot, dry weather. Irrigate and clear grassy weeds; rain usually ends the attack. Spray wettable sulphur on bad patches, following the label.
  life_cycle:
    - Females lay round eggs under leaves.
    - The eggs hatch into six-legged larvae.
    - The larvae pass through two nymph stages and become adults, in only 1–2 weeks in hot weather.
    - In cold climates, adult females overwinter under bark and in litter.
  cause: Spider mites flare in hot, dry, dusty conditions, on thirsty plants and after sprays that kill their predators.
  control: Predatory mites such as Phytoseiulus control spider mites well if released early, in warm, humid conditions. Sprinkle them onto infested leaves in the evening on the day they arrive, and use no insecticide before or after. Wash down heavy infestations first.
relations:
  controlled_by: [insecticidal soap, horticultural oil, neem oil, watering]
