name: garden pest control
kind: practice
category: crop protection
aliases: [garden bugs, natural pest control, homemade pesticide, friend or foe]
facts:
  description:
    - To control garden pests without chemicals, check plants twice a week, pick off or hose off what you find, cover vulnerable crops with mesh and grow flowers that feed ladybirds and hoverflies. Accept a little damage. If that fails, use insecticidal soap, neem or Bt on the affected plant only, following the label.
    - Clusters of tiny eggs under leaves may be friend or foe. Upright yellow ovals are often ladybird eggs, and single eggs on hair-like stalks are lacewing eggs, so leave both. Bronze eggs on squash, and barrel-shaped ones in neat rows, belong to plant-feeding bugs and can be scraped off.
    - A hard, tan, foam-like lump on a twig or fence is a praying mantis egg case, and a papery or silky ball is a spider's egg sac. Both hatch into pest eaters, so leave them outdoors where they are.
    - A shiny, reddish-brown, pointed case that wriggles when dug up is a moth pupa. Most are harmless and can be reburied, though in a vegetable bed they may be cutworms or hornworms.
    - Small, black and orange, alligator-shaped insects on plants are ladybird larvae, and orange lumps stuck to leaves are their pupae. Like slug-shaped hoverfly larvae and lacewing larvae, they eat aphids, so leave them alone and do not spray.
    - Swollen, tan, papery aphids are mummies, killed by tiny parasitic wasps, and a caterpillar covered in white, rice-like cocoons has been parasitised too. Leave both in place, so that more wasps hatch.
    - Tiny black pellets on leaves are usually caterpillar droppings, so look on the leaves just above them. Black dots that are clustered on stems and have legs are aphids, and ones that jump are flea beetles.
    - Small, hard, brown or white bumps on stems and leaf veins that do not move but scrape off are scale insects. Rub them off, prune the worst shoots and use horticultural oil, following the label. Raised dots that are part of the bark are normal pores.
    - Tough, grey-brown, legless grubs in turf are leatherjackets; thin, hard, orange ones are wireworms; and soft caterpillars that curl up are cutworms. All chew roots or stems and are common in newly dug lawn, so pick them out. Numbers fall after a year or two.
  control:
    - Before killing an unknown bug, see whether it is actually doing damage, as most garden insects are harmless or helpful. Fast, solitary ones are usually predators; slow ones clustered on shoots or under damaged leaves are usually pests. Photograph it for an extension service, and meanwhile just knock pests into soapy water.
    - Home-made sprays of washing-up liquid, vinegar, garlic or chilli are unreliable and can scorch leaves, more so when made stronger. Insecticidal soap is safer, used following the label. Soap kills only soft insects that it wets, so cover the leaf undersides, spray in the evening and repeat.
    - Plants said to repel mosquitoes, wasps and other bugs, such as citronella geranium, lavender, mint and marigold, do very little just by growing nearby. Pots of flowering alyssum, dill and calendula are more useful, as they attract insects that eat pests.
    - Tiny bugs in potting or garden soil are usually harmless. White or grey ones that jump are springtails, slow round specks are soil mites, and small black flies are fungus gnats. All thrive in damp, so let the soil dry more. Only white, waxy insects on the roots, or fat grubs, need action.
    - Small green, black or yellow bugs clustered on buds and new shoots are almost always aphids. Blast them off with water every few days or rub them off, and use insecticidal soap if they persist, following the label. Ladybirds usually clear them within a few weeks.
    - Buying ladybirds or mantis eggs seldom controls pests outdoors, as ladybirds fly off and mantises eat bees and each other. Lacewing larvae work better against aphids. Best of all, stop spraying and grow alyssum, dill and yarrow so that wild predators stay.
    - To protect bees when treating pests, do not spray open flowers, spray at dusk and choose short-lived products such as soap or oil, following the label. Avoid systemic insecticides on anything that bees visit.
    - If a neighbour sprays an insecticide such as bifenthrin, it will not harm your plants, but drift kills bees and other helpful insects and can land on food crops. Ask for notice and for spraying on still days, and cover your beds. Do not eat produce that was directly sprayed.
    - Neem oil works only on small, soft pests that it coats, and needs repeating, following the label. Spray leaf undersides in the evening, never in hot sun or on thirsty plants. If it is not working, identify the pest, as beetles, slugs and large caterpillars need other methods.
    - Diatomaceous earth kills crawling insects only while it is dry, and harms helpful ones too. Dust it thinly, keep it off flowers and avoid breathing it. Outdoors it does little once dew or rain has wetted it.
    - To protect plants from birds, drape taut, fine netting over hoops and peg the edges so that nothing gets tangled. Shiny tape and decoys work only for a few days. Seedlings usually need cover just until they are about 15 cm (6 in) tall.
  symptoms: Leaves that turn brown, spotted or greasy within a day or two of spraying soap, oil or a home remedy have been burnt by it. Rinse the plant, keep it shaded and wait for new growth. Next time test one leaf first, and spray in the cool of the evening.
