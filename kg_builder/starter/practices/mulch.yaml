name: mulch
kind: input
category: amendment
aliases: [mulching, wood chip, woodchip, straw mulch, bark mulch, plastic mulch, mulching sheet, mulching paper, मल्चिंग, acolchado]
facts:
  description: Mulch is a layer of straw, leaves, bark, compost or plastic laid on top of the soil.
  uses:
    - Mulch keeps soil moist, holds down weeds, evens out soil temperature and stops rain splashing disease onto leaves.
    - Fallen leaves and petals make good free mulch for beds. Shred large or leathery leaves with a mower so that they do not mat, and spread them 5–8 cm (2–3 in) deep. Oak leaves and pine needles do not make soil noticeably acid. Leave out diseased rose and fruit leaves and black walnut.
    - Grass clippings make a good mulch in thin layers of 2–3 cm (1 in), if the lawn was not treated with weedkiller. In spring, work last year's rotted clippings into the soil or plant through them, and compost any slimy mats.
    - Fresh wood chips from felled trees can be used straight away on paths and around trees and shrubs, 8–10 cm (3–4 in) deep. Do not dig them in or put them on seed beds. Keep chips and shredded leaves in separate heaps if you can, as leaves rot in a year and chips take two or three.
    - Use straw, not hay, as garden mulch, since hay is full of seeds. Green blades sprouting from straw are just leftover grain and pull out easily. Ask whether it was sprayed with a persistent weedkiller.
    - Pine needles, pine bark and cedar mulch are safe around vegetables and flowers, and do not make soil noticeably acid or poison plants. Sawdust mats and ties up nitrogen, so compost it or keep it for paths.
    - Mulch will not kill established perennial weeds by itself, so dig those out or lay cardboard first. Most perennials and bulbs push up through 5 cm (2 in) of mulch, but keep it off their crowns.
    - In field crops, a mulch of about 2–2.5 tonnes of straw or cane trash per acre between the rows saves one or two irrigations, cools the soil and checks weeds. Watch for termites and rats beneath it.
  varieties:
    - Use straw, shredded leaves or compost to mulch vegetables, and wood chips or bark around trees and shrubs.
    - Black plastic mulch warms soil and stops weeds, while silver-on-black keeps it cooler and repels aphids and thrips.
    - "Which mulch to use depends on the bed: straw, shredded leaves or compost for vegetables and annuals; bark or wood chips for shrubs, trees, perennials and paths; and gravel for lavender, alpines and succulents. Avoid rubber mulch and seedy hay. On a new flower bed, spread a little compost and then 5 cm (2 in) of mulch."
  soil:
    - Spread organic mulch 5–8 cm deep on moist, weeded soil, and keep it 5–15 cm clear of stems and trunks.
    - Leave wood mulch on the surface, as it ties up nitrogen if dug in.
    - One cubic metre of mulch covers about 13 m² at 7.5 cm deep.
    - Mushrooms and mould on wood mulch are a normal part of rotting and do not harm plants.
    - Old mulch need not be removed. Loosen it with a rake and top it up each year or two to a total of 5–8 cm (2–3 in), keeping it off stems and crowns. Mulch that has rotted to crumbs can be mixed in; pull woody pieces aside before digging.
    - To stop decorative stones sinking into soil or spilling onto grass, firm the ground, lay woven landscape fabric and fit a metal, brick or stone edging that stands above them. To remove old gravel or lava rock, rake it up, shovel it over a wire screen and pull out the fabric.
  planting_time: Mulch in spring once the soil has warmed, and pull it aside to sow seed.
  weeds:
    - Cardboard under mulch smothers most weeds, whereas hay and badly threshed straw bring in seeds.
    - Grassy seedlings sprouting from straw mulch are wheat, barley or oats left in the bale. Pull them while small, or flip the straw over on a dry day and add more. Next time leave the bales out in the rain to sprout first, and avoid hay, which is full of weed seed.
  toxicity:
    - Cocoa shell mulch is poisonous to dogs.
    - Dyed wood mulch is generally harmless to plants; the concern is that some is made from scrap or treated timber, so plain bark or straw is a safer choice for vegetables. If you have used the wrong mulch, rake it off and reuse it on paths.
  temperature: Rock and gravel mulch stores and reflects heat, which can wilt and scorch hostas, hydrangeas and other moisture lovers, and plastic beneath it can keep roots too wet or dry. Pull the stones back 30 cm (12 in) or more, use bark there and check the soil.
  symptoms:
    - A yellow, foamy blob on mulch that dries to a brown crust is dog vomit slime mould. Slime mould feeds on bacteria, harms neither plants nor people and disappears in a week or so. Scoop it off or rake it in if it bothers you.
    - Mulch that smells of vinegar or ammonia has soured in an airless heap, and can bleach or scorch plants within a day. Spread it out, water it and let it air until the smell has gone.
  planting_method: To plant in a mulched bed, pull the mulch aside, plant into the soil beneath and push the mulch back, short of the stem. Seeds cannot come up through thick mulch, so leave sown rows bare until the seedlings are about 10 cm (4 in) tall.
  pests: Wood mulch does not attract termites from afar, but it keeps soil damp and can hide them. Keep it thin near the house, with a bare or gravel strip 15–30 cm (6–12 in) wide along the foundation and none touching the siding.
  container: A thin mulch of bark or straw helps large outdoor pots to stay moist and cool. Houseplants do not need it, and a layer of pebbles or moss makes it harder to tell when to water.
