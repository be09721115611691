name: bean
kind: crop
category: legume
aliases: [beans, frijol, 豆]
facts:
  description:
    - Beans are legumes grown for their pods or protein-rich seeds, on bushy or climbing plants.
    - "To tell bush beans from pole beans, wait three or four weeks: pole beans send up a long, twining leader, while bush beans stop at about 45–60 cm. Give support as soon as a runner appears."
    - "A bean seed has three main parts: the seed coat, two fleshy cotyledons that store food, and the embryo, with its root (radicle) and shoot (plumule). The scar where it joined the pod is the hilum."
  family: Fabaceae
  sowing_depth: 2.5–5 cm
  germination_time: 6–14 days
  plant_spacing: 8–25 cm, depending on the kind
  row_spacing: 45–90 cm
  optimal_ph: 6–7
  optimal_temperature: 18–28 °C for most kinds, and cooler for broad beans
  time_to_harvest:
    - 50–70 days for green beans
    - 85–120 days for dry beans
  origin: Common, runner and lima beans come from the Americas, and broad beans from western Asia.
  uses: Beans are eaten as green pods, fresh shelled seeds or dried pulses.
  varieties:
    - The main garden beans are common (French) beans in bush and pole forms, runner beans, lima beans and broad beans.
    - Kentucky Wonder is an heirloom pole bean with brown seeds and tender pods 18–23 cm long, ready in about 65–70 days. Blue Lake has straighter, stringless pods. Sow both 2.5 cm deep after frost, beside a 2 m support.
  planting_method:
    - Sow beans directly where they are to grow, and put up poles or netting for climbing kinds first.
    - Soaking bean seed is optional and should last only a few hours, as longer splits and rots it. Which way up it is sown does not matter.
  planting_time: Sow most beans after the last frost, once the soil is above 16 °C; broad beans go in during autumn or early spring.
  light: Beans need at least six hours of sun a day.
  water:
    - Give beans about 25 mm of water a week at the base, especially while they flower and fill their pods.
    - Keep beans only just moist until they flower, then water deeply once or twice a week as the pods swell. Water the soil rather than the leaves.
  soil: Beans like loose, well-drained loam with compost dug in.
  frost_tolerance: Most beans are killed by frost, but broad beans are hardy.
  fertilizer:
    - Beans fix some of their own nitrogen, so compost and a little phosphorus and potash are usually enough in a garden.
    - Too much nitrogen gives beans lush leaves and few pods.
    - Garden beans need little feeding, as their root nodules supply nitrogen. Compost is enough in the ground; in pots give tomato feed fortnightly from flowering.
  pruning:
    - Beans need no pruning, but pinch out climbing kinds when they reach the top of their support.
    - Pole beans climb by twining, so give them poles or strings and wind stray shoots on anticlockwise as seen from above. Pinch out the tips when they reach the top. Bush beans need no support or pruning.
  harvest:
    - Pick green beans every two or three days while young; for dry beans, leave the pods until they are brown and brittle.
    - For dry beans or seed, leave the pods until brown and rattling, then dry them further indoors and shell. Freeze the fully dry beans for a week to kill weevils. Always boil them before eating.
  storage: Fresh beans keep about a week in a fridge and freeze well after blanching; dry beans keep a year or more in airtight jars.
  companions:
    - Beans are traditionally grown with maize and squash, and kept away from onions.
    - "Beans and peas can share a bed or trellis, but like different seasons: peas need cool weather and beans warm soil. Sow peas first and follow them with beans as the peas finish."
    - After beans, plant a hungry crop such as maize, cabbage, kale or other leafy greens, which use the nitrogen left in the roots. Keep beans, peas and other legumes off that ground for two or three years.
  pests:
    - The main pests of beans are aphids, bean beetles, spider mites, pod borers and slugs.
    - Something eating bean leaves or sprouts is usually slugs, pillbugs or cutworms at night, or bean beetles by day; rabbits and birds take whole tops. Identify it before spraying, as neem does little against these. Use mesh, hand-picking, iron phosphate for slugs or spinosad for beetles, following the label.
    - Bean leaves chewed to lace from beneath, with spiny yellow grubs, mean Mexican bean beetles; neat round holes mean bean leaf beetles. Crush eggs and grubs, cover young plants, and use spinosad if severe, following the label.
    - Blackfly on beans cluster on tips and flower stalks, often tended by ants. Rub or hose them off early, or use insecticidal soap, following the label. Ladybirds usually finish the job.
    - For pest control in garden beans, protect seedlings from slugs and birds, hand-pick beetles, and hose off aphids and spider mites. Plants can lose about a fifth of their leaf without loss of crop, so spraying is seldom needed.
  diseases:
    - The main diseases of beans are rust, anthracnose, bacterial blights, mosaic viruses and root rots.
    - For disease control in garden beans, sow clean seed in warm, drained soil, rotate for three years and keep out of the rows when they are wet. Pull plants with mosaic or blight, and clear the vines after harvest.
  weeds: Hoe beans shallowly for the first five weeks, then mulch them.
  toxicity: Raw or undercooked dry beans, especially kidney beans, cause vomiting in people; soak them and boil hard for at least ten minutes, then cook until soft.
  container:
    - Grow beans in pots at least 20–30 cm deep, with a firm support for climbing kinds.
    - Bush beans crop well in a pot 20–25 cm deep, five or six plants to a 30 cm pot. Climbing beans need a heavy 45 cm tub with a cane wigwam and daily water in summer.
  propagation:
    - Propagate bean from seed sown straight into the ground.
    - Dried beans from the grocery shop will usually grow, as will fully dry ones kept in a freezer; split, canned, blanched or frozen fresh beans will not. Test ten on damp paper for a week. Sow after frost, and be ready to support them if they climb.
    - To save bean seed, let some pods dry on healthy plants, shell them and store them cool and dry for up to three or four years. French beans come true; runner beans cross with each other.
  size:
    - Bush beans grow about 0.3–0.6 m tall, and climbing beans 2–3 m.
    - A pound of bean seed holds roughly 1,200–1,800 seeds of common green or pinto beans, enough for about 30–60 m of row, but only 300–500 of large lima, runner or broad beans.
  lifespan: Beans are grown as annuals.
  pollination: Most beans are self-pollinating, but runner and broad beans set more pods when bees visit.
  symptoms:
    - When something is wrong with bean plants, yellow leaves usually mean cold, wet soil; white or tan patches, sun or wind scorch; brown spots with yellow halos, bacterial blight; rusty specks, rust; and fine speckling, mites. Remove bad leaves, keep foliage dry and wait for warmth. Badly stunted plants are best resown.
    - A healthy bean seedling comes up as a loop, lifting the two halves of the seed, which then shrivel and drop off. That is normal, as are slightly wrinkled first leaves and leaves that fold down at night. Worry only about a dark, thin stem base or spreading spots.
    - Bean seedlings that come up as bare stalks with no leaves have lost their tip to seed maggots, slugs or birds, or grew from cracked seed. If tiny buds remain they may reshoot, but weakly. Resow in warm soil and cover with mesh.
    - Bean seeds go mouldy or rot instead of sprouting when they are too wet, too cold, or old and dead. Soak for no more than a few hours, and sow in barely moist soil above 16 °C (60 °F). Discard soft seeds.
    - Young beans that wilt and die with a brown or reddish, shrunken stem base have damping off or root rot, from cold, wet soil. Shallow sowing is rarely the cause. Resow 2–3 cm deep in a fresh, well-drained place and water less.
    - Bacterial blight on beans shows as greasy, water-soaked spots that turn brown with a yellow halo and spread in wet weather. Dry tan patches without halos are scorch. Remove blighted plants, never work among wet beans, and do not save their seed.
    - "Bean leaves that turn purple or bronze, then yellow, grey and dead from the edges, have usually been hit by cold nights and wind or by root rot in wet soil. Pull one plant: brown roots mean rot. Resow in warm, drained soil with shelter."
    - Beans with lush leaves but no pods have too much nitrogen or shade, or are dropping flowers in heat above 30 °C (86 °F) or dry soil. Stop feeding, water deeply and wait for cooler weather. Pole beans naturally start later than bush beans.
    - Beans from one pod can differ in colour because they are at different stages of ripeness, and markings develop as they dry; some varieties also throw reversed patterns. Crossing does not show until the next generation. They are fine to use.
    - Small pinkish lumps on bean and pea roots are nitrogen-fixing nodules, and are a good sign. They rub off easily, unlike nematode galls, which are swellings of the root itself.
    - Leggy bean seedlings indoors are short of light and too warm. Stake them, plant them out a little deeper as soon as frost is over, or sow again outside.
    - Yellow leaves on bean plants usually mean cold, waterlogged soil or, in new potting mix, too little nitrogen before root nodules form. Let the soil dry and give one light feed. Old leaves yellow naturally as pods mature.
    - Rusty brown powdery spots on bean leaves are bean rust. Pick off the first affected leaves, keep foliage dry and clear the vines after harvest. The pods are safe to eat.
    - Tough, stringy green beans were picked late or grown hot and dry. Pick every two or three days and water well. Shell and cook the overgrown ones.
    - White or tan papery patches on bean leaves after planting out are sun or wind scorch, and the new leaves will be fine. Puckered leaves with a yellow mosaic mean a virus, and that plant should be pulled.
    - Pole beans that will not climb may be too young, as runners start after the third or fourth leaf, or the support may be too thick or smooth. Give them string or thin canes. If no runner ever forms, they are bush beans.
    - A bean seedling that has lost its top above the first pair of leaves will branch from the buds there. One cut off below the seed leaves cannot regrow, so resow.
  transplanting: Beans sprouted indoors or in a jar should be planted out within two or three weeks, after frost, with as little root disturbance as possible. Harden them off first. Direct-sown seed usually catches up.
