name: potting mix
kind: input
category: soil type
aliases: [potting soil, potting compost, seed starting mix, potting medium]
facts:
  description:
    - Potting mix is a light blend of peat or coir, bark, compost and perlite for plants in containers.
    - A few stones, sticks or lumps of bark in bagged garden soil are normal, as cheap products are only coarsely screened. Pick them out or sieve the soil for seed sowing. Return bags that hold much plastic, glass or rubble.
    - Small round yellow, green or grey balls in potting soil that pop and leak liquid are usually slow-release fertiliser, not eggs. Slug and snail eggs are soft, jelly-like, pearly white and lie in clusters; scoop those out. Hard white crumbs are perlite.
  uses: Potting mix holds both air and water in a pot, where garden soil would pack down.
  soil:
    - A good home-made potting mix is 2 parts coir or peat, 1 part compost and 1 part perlite.
    - Reuse potting mix from healthy plants by removing old roots and adding a third of fresh compost and some fertiliser.
    - For cacti and succulents, blend potting mix half and half with grit or perlite.
    - White mould or small mushrooms on potting mix seldom harm plants; scrape them off and water less.
    - Bagged garden soil and topsoil are meant for mixing into the ground. In a container they pack down, drain badly and suffocate roots, so use potting mix for pots. If you have already bought garden soil, lighten it with equal amounts of compost and perlite or fine bark.
    - To make potting mix cheaply in bulk, blend equal volumes of coir or peat, finished compost, and perlite or fine composted bark. Add a slow-release fertiliser, and a little garden lime if you use peat. Keep aged manure to a fifth or a quarter of a container mix.
    - White or green mould in a bag of potting soil or compost is a harmless decomposer, and the mix is fine to use. Break it up outdoors, stir it in and let it air, without breathing the dust. Use a fresh bag for starting seeds.
    - Potting mix that stays wet for many days is too fine, or the pot is too big or has no holes. Slide the plant out to dry on newspaper, then repot with about a third perlite or bark mixed in. Sodden loose mix can be spread in the sun to dry.
    - Seed starting mix is fine and almost free of nutrients; potting mix is coarser and fed; raised bed mix and garden soil are heavier. Raised bed mix or potting mix can be dug into the ground, and either will start large seeds. Ordinary bagged seed and potting mixes are suitable for food crops unless the label says otherwise.
    - Cheap bagged soil that is mostly bark or wood will rot into decent soil in a year or two, but ties up nitrogen and dries fast meanwhile. Mix in compost or rotted manure, give extra nitrogen feed and sow seeds in a top layer of finer mix. Mulch alone is no substitute for soil.
    - Small round yellow, green or blue beads in potting soil that pop when squeezed are slow-release fertiliser, not insect eggs, and white crumbly bits are perlite. Slug and snail eggs are soft, pearly or clear, and lie in clusters.
    - A white or yellowish crust on potting soil or clay pots is mineral salt from hard water and fertiliser; mould, by contrast, is fuzzy. Scrape it off, replace the top layer and flush the pot with plenty of water every few months.
    - Do not grow food in potting soil that cats have used as a toilet, as rinsing removes urine salts but not parasites from faeces. Wear gloves, remove any droppings and use that soil only under ornamental plants.
    - Bought potting mix needs no sterilising. A black bag in the sun seldom gets hot enough to sterilise soil and may only sprout the weeds. Use moist soil in a thin layer under clear plastic for 4–6 weeks in high summer, or heat small amounts to 82 °C (180 °F) for 30 minutes.
    - If water runs straight through a pot, or beads on top while the soil stays dry, the mix has become water-repellent. Stand the pot in a bucket of water for 30–60 minutes. Afterwards water slowly, before it dries out completely.
    - Potting mix that smells of rotten eggs or sewage has been wet and airless. Spread it out to air for a few days, and use it once it smells earthy. If a potted plant smells like that, check its drainage and roots.
    - Bagged potting mix does not really expire. After a year or two it may be compacted, hard to wet and low in nutrients, so fluff it, moisten it and add fertiliser. Store bags closed and dry to keep out gnats.
    - {text: "In Britain, multipurpose compost is a potting mix and can be used on its own in pots; garden compost is a soil improver. Use seed compost for sowing, loam-based John Innes No. 3 for shrubs and trees, and ericaceous compost for acid lovers. Peat-free mixes need earlier feeding.", conditions: [Europe]}
    - Do not fill pots with pure compost or manure, which stays soggy, shrinks and can be too salty for roots. Use up to a third compost with potting mix, or with coir and perlite or bark.
    - A good mix for most houseplants is about two parts potting mix to one part perlite or fine bark. Monsteras and philodendrons like more bark, succulents half grit, and moth orchids bark alone. Mixes with moisture-holding crystals stay too wet indoors.
    - An earthworm or two in an outdoor pot does no harm. In small indoor pots worms find little food and can clog the drainage, so move them to the garden when you repot.
    - Old potting soil can be reused if its plants were healthy. Shake out the roots, check for grubs, and mix in a third to a half of fresh mix or compost with some slow-release fertiliser. Bin the soil from plants that had root rot, wilt or knotted roots, as it carries the trouble to beds too.
  water: If dry potting mix sheds water, stand the pot in water for half an hour.
  fertilizer:
    - The fertiliser in most potting mix runs out after 4–6 weeks.
    - Store-bought potting mix needs no additives for most plants, and usually holds enough fertiliser for the first month or more. After that, feed regularly or add slow-release granules. Mix in extra perlite for succulents and other plants that need sharp drainage.
  toxicity: Dampen potting mix before use and avoid breathing its dust, which can carry Legionella.
