# Pests and diseases that keep to part of the world, under the areas where they are found. Model-written.
# Elsewhere they are left out of lists and diagnoses, unless the asker names them. All others may be anywhere.
North America: [apple maggot, boll weevil, boxelder bug, cedar apple rust, chinch bug, chipmunk, cucumber beetle,
  four-lined plant bug, gopher, groundhog, oak wilt, plum curculio, peach tree borer, rose rosette, spotted lanternfly,
  squash bug, squash vine borer, tomato hornworm, black knot, bacterial wilt of cucurbits]
North America, Europe: [European corn borer, Colorado potato beetle, Japanese beetle, emerald ash borer, spongy moth,
  box tree moth, cabbage root fly, lily beetle, raccoon, onion maggot, fall webworm]
North America, Europe, Australia: [carrot fly, vine weevil, leatherjacket, Dutch elm disease]
South Asia: [nilgai, sterility mosaic, sugarcane black bug, black-headed caterpillar, coconut root wilt, pomegranate butterfly,
  little leaf of eggplant, girdle beetle]
South Asia, Southeast Asia: [yellow stem borer, rice hispa, rice tungro, sugarcane pyrilla, sugarcane top borer,
  early shoot borer, sugarcane woolly aphid, banana pseudostem borer, mango hopper, ginger shoot borer, red pumpkin beetle]
South Asia, Southeast Asia, Australia: [brown planthopper, white-backed planthopper, tobacco caterpillar]
South Asia, Southeast Asia, Africa: [maize stem borer, pink stem borer, shoot fly, monkey, eggplant fruit and shoot borer,
  peste des petits ruminants, contagious caprine pleuropneumonia, haemorrhagic septicaemia, cassava mosaic]
Africa: [quelea, tsetse fly, maize streak, groundnut rosette, cassava brown streak, banana xanthomonas wilt, heartwater,
  contagious bovine pleuropneumonia, Rift Valley fever, African horse sickness, larger grain borer]
East Africa, Southern Africa: [East Coast fever]
Southern Africa: [gifblaar]
