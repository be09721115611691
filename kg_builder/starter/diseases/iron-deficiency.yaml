name: iron deficiency
kind: disease
category: deficiency
aliases: [iron chlorosis, lime-induced chlorosis, lack of iron, nutrient deficiency, deficiency of iron, ferrous deficiency, Fe deficiency, ferrus deficiency]
hosts: [plants]
facts:
  description: Iron deficiency, or iron chlorosis, is a yellowing of new growth that is common on alkaline soil.
  symptoms:
    - The youngest leaves turn yellow between a fine network of green veins.
    - In bad cases new leaves are almost white, with scorched edges.
    - Older leaves stay green, and shoots may die back.
    - The interveinal chlorosis is sharply defined, and on tomato starts at the base of the top leaflets.
    - Azalea, blueberry, gardenia, hydrangea and citrus in limy soil have lemon-yellow new leaves with green veins.
    - Young rice, sugarcane, sorghum or groundnut leaves turn yellow to ivory white in patches on alkaline land.
  cause: Iron is usually present but locked up by a high soil pH, waterlogging or damaged roots.
  prevention: Grow plants suited to the soil pH, avoid overliming and overwatering, and give acid-loving plants rainwater.
  treatment:
    - Apply chelated iron or a ferrous sulphate leaf spray at the label rate, and lower the soil pH for a lasting cure.
    - In rice nurseries, keeping the soil flooded helps to correct iron deficiency.
    - Iron (ferrous) deficiency in fruit trees, flowers and vegetables turns the youngest leaves yellow with green veins, mostly on limy or waterlogged soil. Spray ferrous sulphate with a little citric acid, or chelated iron, two or three times, following the label. Add manure and improve drainage.
  fertilizer:
    - Iron (ferrous) deficiency in paddy turns the youngest leaves yellow to white, mostly on sandy or alkaline soil that will not hold water. Keep the field flooded and spray 1 kg ferrous sulphate in 100 litres of water per acre, two or three times a week apart. Applying it to the soil does little.
    - To correct iron deficiency in sugarcane, where young leaves turn yellow to white in stripes, spray 1% ferrous sulphate with 1% urea two or three times, ten days apart. On limy soil, add plenty of manure or press mud.
    - To correct iron deficiency in groundnut, where young leaves turn yellow to white on limy or wet soil, spray 500 g ferrous sulphate with 100 g citric acid in 100 litres of water, two or three times ten days apart. Avoid overwatering.
    - Iron deficiency in soybean or gram on limy, wet soil turns the young leaves yellow between green veins. Drain the field and spray 0.5% ferrous sulphate with 0.1% citric acid twice, a week apart.
    - Iron deficiency in wheat shows as yellow-striped or whitish young leaves on sandy or limy soil. Spray 0.5–1% ferrous sulphate two or three times, ten days apart.
relations:
  controlled_by: [soil testing, sulphur, drainage, compost]
