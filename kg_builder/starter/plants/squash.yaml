name: squash
kind: crop
category: vegetable
scientific_name: Cucurbita
aliases: [summer squash, winter squash, calabaza, patty pan, spaghetti squash, acorn squash, delicata, yellow squash]
facts:
  description:
    - Squashes are large-leaved annuals, picked young as summer squash or ripe and hard-skinned as winter squash.
    - Squash, pumpkin, cucumber and melon seedlings all begin with two oval seed leaves. Squashes are much the biggest, with prickly hollow stalks; cucumbers have rough, pointed leaves; melons rounder ones; watermelons deeply cut ones. Small spiky fruits suggest wild cucumber, which is inedible.
    - Summer squash is picked young and soft from bushy plants after about 50–60 days. Winter squash also grows in summer, but ripens hard on long vines over 90–120 days and is stored for winter.
    - Squash is botanically a fruit, because it grows from the flower and holds the seeds, though it is cooked as a vegetable. The name comes from the Narragansett word askutasquash.
  sowing_depth: 2–3 cm
  germination_time: 5–10 days
  germination_temperature: 21–32 °C
  plant_spacing: 60–120 cm
  row_spacing: 100–250 cm
  optimal_temperature: 18–30 °C
  time_to_harvest:
    - 45–65 days for summer squash
    - 85–120 days for winter squash
  origin: Squashes come from the Americas.
  uses:
    - Squash fruit, flowers and seeds are all eaten.
    - Squash and pumpkin flowers are edible. Pick male ones, on thin stalks, in the morning, leaving a few for pollination, and check inside for bees.
  varieties: Summer squashes include zucchini, crookneck and pattypan; winter squashes include butternut, acorn, spaghetti and pumpkin.
  planting_method:
    - Sow two or three squash seeds in a compost-rich mound and keep the strongest.
    - To grow summer squash such as patty pan or yellow crookneck, sow after frost in rich soil and full sun, 90 cm (3 ft) apart. Water deeply at the base and pick every two days, patty pans at 5–10 cm across. Winter squash needs twice the room and ripens on the vine.
    - Small winter squashes such as delicata, acorn and butternut can be grown up a strong arch or panel. Tie in the vines, and sling fruits heavier than about 2 kg.
  harvest:
    - Pick summer squash small and tender, and winter squash when the rind resists a thumbnail.
    - Winter squash is ready when the skin resists a thumbnail, has its full dull colour and the stalk is corky. Cut with 5 cm of stalk before frost, cure for ten days somewhere warm, and store at 10–15 °C (50–60 °F).
    - Spaghetti squash is ripe when deep yellow and hard, acorn squash when dull dark green with an orange ground spot, and delicata when cream with green stripes. Most need 45–55 days from flowering.
  storage:
    - Summer squash keeps about a week in a fridge; cured winter squash keeps two to six months at 10–15 °C.
    - Squash and other vegetable seeds kept dry in a freezer often sprout after ten years or more. Let the container reach room temperature before opening, then test ten seeds on damp paper in the warm for ten days, and sow thickly if few sprout.
  pests:
    - The main pests of squash are vine borer, squash bugs, cucumber and pumpkin beetles, fruit fly and aphids.
    - For pest control in garden squash, cover plants until they flower, crush bronze squash bug eggs under the leaves, and trap adults beneath boards overnight. Watch stem bases for borer frass. Butternut types resist vine borers best.
  pollination:
    - Squash needs bees to carry pollen from male to female flowers, and the first flowers are often all male.
    - If baby squash yellow and rot, hand-pollinate in the morning by dabbing a male flower into each female.
    - Squash flowers open at dawn and close by midday, each lasting one day. Males come first and simply fall off. A baby squash that is swelling three or four days after its flower closed has been pollinated.
  toxicity: Never eat a squash that tastes very bitter, as it can cause severe vomiting and diarrhoea even when cooked.
  lifespan: Squash plants are annuals.
  size: Bush squashes grow about 0.5–1 m tall, while trailing kinds run for 3–6 m.
  crop_yield: 15–40 t/ha
  companions:
    - Maize and climbing beans are the traditional companions of squash; leave two to three years between cucurbit crops.
    - Squashes, pumpkins, cucumbers and melons can grow side by side without affecting this year's fruit. Cucumbers and melons do not cross with squash at all. Crossing among squashes shows only if you sow the saved seed.
  symptoms:
    - When a squash plant looks sick or is dying, check the stem base for vine borer holes, the leaf undersides for squash bugs, and the leaves for white mildew. Young plants that are yellow and limp are usually cold or overwatered. If the growing tip is green, remove bad leaves, feed and water evenly.
    - Squash that turns yellow, blotchy or limp after cold nights and heavy rain is chilled, with roots too cold to feed. Let the soil dry, cover on nights below 10 °C (50 °F) and feed lightly once it warms. Resow if no new leaves come in two weeks.
    - Yellow spots on squash seedlings are usually ageing seed leaves, scorch from sun or a lamp, or overwatering and hunger in a small pot. Check beneath for mites, pot on and feed weakly. Clean new leaves mean that there is no disease.
    - A squash seedling that seems upside down, with a white loop or root above the soil, usually rights itself in a day or two. The stem normally comes up as an arch. Cover any exposed root with a little moist mix.
    - A seed shell stuck on a squash seedling usually falls off by itself. If it still pinches the leaves after two days, wet it for a few minutes and ease it off gently; do not pull it dry. Sowing 2–3 cm deep prevents it.
    - Double or twin squashes, joined along their length, come from two fused ovaries in one flower. It is a harmless oddity, and they are edible if firm and not bitter.
    - Squash flowering while still small and indoors is responding to a cramped pot or stress, and the first flowers are usually males. Pinch them off, pot on, and plant out as soon as it is warm.
    - Squash and pumpkin leaves often flop on hot afternoons and recover at dusk, which is normal. Water if they are still limp in the morning and the soil is dry; if it is moist, look for borers or squash bugs.
    - Leggy squash seedlings need more light and were probably started too early. Pot them deeper, handling the brittle stem gently, and get them outdoors on mild days.
    - Squash that turns out hard, warty or the wrong shape was either left too long or grew from crossed or mislabelled seed. Pick summer kinds young. Warts with green mottling and distorted leaves mean a virus.
  transplanting: Squash started too early can wait two more weeks in pots if moved to 15 cm (6 in) ones, kept very bright and fed weakly. Harden off for a week, then plant out after frost at the same depth without breaking the root ball.
  spacing: Two squash plants close together will compete and mildew, so keep one every 90 cm (3 ft). Newly sprouted seedlings can be teased apart into their own cups; once they have true leaves, snip the weaker one instead.
  propagation:
    - Seeds from a shop squash or pumpkin sprout readily, but the fruit may be unlike the parent because of hybrids and crossing. Use bought seed for a dependable crop, and never eat bitter fruit.
    - Squash or zucchini seedlings from the compost heap can be grown on, but they are often crosses with unpredictable fruit. Touch a raw sliver to your tongue before cooking, without swallowing it, and discard the plant if it is bitter, as such fruit is toxic.
  diseases:
    - To treat powdery mildew on squash and cucumber plants, remove the worst leaves and spray both sides of the rest with potassium bicarbonate, sulphur or a horticultural oil at the first spots, following the label. Never use oil and sulphur together or in heat. Give space and sun, and choose resistant varieties.
    - For disease control in garden squash and pumpkins, rotate beds, space widely, water at the base and keep fruit on straw. Powdery mildew late in the season does little harm; treat early attacks, following the label, and clear the vines in autumn.
  frost_tolerance: Frost kills squash vines, and frosted fruit will not store. Pick everything before a freeze, and use any with glassy patches first. Immature winter squash can be cooked like zucchini.
  container: Bush varieties of squash suit containers at least 45–50 cm wide, one plant to each. Use rich mix, water daily in heat and feed weekly. Expect two to four fruits from a winter kind.
  fertilizer: Squash typically gets 80–120 kg N, 50–80 kg P2O5 and 60–100 kg K2O per hectare; go by a soil test.
  seed_rate: 2–5 kg/ha
  shade_tolerance: Squash does not tolerate shade, and crops poorly with less than six hours of sun.
relations:
  is_a: [cucurbit]
  companion_of: [maize, common bean, nasturtium]
