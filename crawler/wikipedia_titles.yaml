# Where `agriqa crawl wikipedia` starts. Articles come first, so that a limited crawl gets the everyday subjects.
start: [
  # Field crops
  Rice, Wheat, Maize, Barley, Oat, Rye, Sorghum, Pearl millet, Finger millet, Teff, Quinoa, Buckwheat, Soybean, Bean,
  Pea, Chickpea, Lentil, Cowpea, Pigeon pea, Mung bean, Peanut, Rapeseed, Common sunflower, Sesame, Flax, Cotton, Jute,
  Hemp, Sugarcane, Sugar beet, Potato, Sweet potato, Cassava, Yam (vegetable), Taro, Alfalfa, Clover, Tea, Coffee,
  Theobroma cacao, Coconut, Elaeis guineensis, Hevea brasiliensis,
  # Vegetables and herbs
  Tomato, Eggplant, Bell pepper, Chili pepper, Cucumber, Pumpkin, Zucchini, Watermelon, Okra, Onion, Garlic, Leek,
  Carrot, Radish, Beetroot, Turnip, Cabbage, Broccoli, Cauliflower, Kale, Lettuce, Spinach, Celery, Asparagus, Ginger,
  Turmeric, Black pepper, Basil, Coriander, Parsley, Mentha, Spearmint, Borage,
  # Fruit and nuts
  Apple, Pear, Peach, Plum, Cherry, Apricot, Grape, Strawberry, Raspberry, Blueberry, Orange (fruit), Lemon, Banana,
  Mango, Papaya, Pineapple, Avocado, Guava, Pomegranate, Fig, Olive, Date palm, Loquat, Almond, Walnut, Cashew, Chestnut,
  # Livestock
  Cattle, Water buffalo, Sheep, Goat, Pig, Horse, Donkey, Camel, Alpaca, Chicken, Domestic duck, Domestic goose,
  Domestic turkey, Japanese quail, Domestic rabbit, Western honey bee, Bombyx mori, Nile tilapia, Common carp, Catfish,
  Rainbow trout, Atlantic salmon, Milkfish, Penaeus monodon,
  # Pests, diseases and weeds
  Aphid, Whitefly, Thrips, Spider mite, Fall armyworm, Desert locust, Colorado potato beetle, Root-knot nematode,
  Red-billed quelea, Varroa destructor, Sea louse, Phytophthora infestans, Powdery mildew, Downy mildew, Fusarium wilt,
  Stem rust, Fire blight, Foot-and-mouth disease, Mastitis in dairy cattle, Avian influenza, Newcastle disease,
  Coccidiosis, Striga, Cyperus rotundus,
  # Practices and inputs
  Compost, Manure, Fertilizer, Mulch, Hay, Silage, Crop rotation, Cover crop, Drip irrigation, Grafting,
  Integrated pest management,
  # Lists
  List of vegetables, List of culinary fruits, List of culinary herbs and spices, List of cattle breeds,
  List of sheep breeds, List of goat breeds, List of pig breeds, List of chicken breeds, List of duck breeds,
  List of rabbit breeds, Lists of plant diseases, List of sunflower diseases,
  List of infectious sheep and goat diseases,
  # Categories
  "Category:Crops", "Category:Cereals", "Category:Edible legumes", "Category:Forages", "Category:Livestock",
  "Category:Poultry farming", "Category:Agricultural pests", "Category:Agricultural pest insects",
  "Category:Plant pathogens and diseases", "Category:Bovine diseases", "Category:Poultry diseases",
  "Category:Swine diseases", "Category:Sheep and goat diseases", "Category:Bee diseases",
]

# A category or list is followed if its title has one of these phrases, and none of those below.
on_subject: [
  crops, cereals, millets, vegetables, edible legumes, edible nuts and seeds, edible fruits, tropical fruit, forages,
  herbs, spices, tropical agriculture, apple cultivars, potato cultivars, tomato cultivars, rice varieties,
  wheat cultivars, maize varieties, mango cultivars, banana cultivars, livestock, poultry farming, egg farming,
  dairy farming, pig farming, beekeeping, cattle breeds, sheep breeds, goat breeds, pig breeds, chicken breeds,
  duck breeds, goose breeds, turkey breeds, rabbit breeds, buffalo breeds, agricultural pests, agricultural pest,
  pest insects, crop pests, plant pathogens, plant pathogenic, plant diseases, crop diseases, fruit diseases,
  fruit tree diseases, vegetable diseases, cereal diseases, wheat diseases, rice diseases, maize diseases,
  barley diseases, potato diseases, tomato diseases, soybean diseases, sunflower diseases, banana diseases,
  grape diseases, citrus diseases, apple diseases, cotton diseases, coffee diseases, cassava diseases, bovine diseases,
  poultry diseases, swine diseases, goat diseases, bee diseases, agricultural weeds,
]
off_subject: [
  people, farmers, beekeepers, breeders, scientists, companies, brands, organizations, organisations, associations,
  by country, history, law, legislation, culture, fiction, fictional, films, books, mythology, individual, festivals,
  shows, museums, dishes, cuisine, breakfast, drinks, products, mixtures, dogs, extinct, stubs, templates, images,
]
