name: frost protection
kind: practice
category: crop care
aliases: [freeze protection, winter protection, protecting plants from frost]
facts:
  description: Frost protection is keeping plants above the temperature at which they freeze.
  uses:
    - Frost protection saves tender plants and blossom, and lengthens the season.
    - To protect field crops such as mustard, gram, pea and potato from frost (pala), irrigate lightly on the day before a clear, still, very cold night. Cover nurseries with straw or plastic, and avoid hoeing, since loose, dry soil gets colder.
  temperature:
    - When a clear, still night below about 3 °C is forecast, cover plants to the ground with fleece or sheets before dusk, and uncover them in the morning.
    - Keep plastic covers from touching leaves on frosty nights.
    - To protect plants from a sudden late frost or cold snap, water the soil, bring pots in, and cover tender plants before dusk with sheets, fleece, buckets or boxes that reach the ground. Covers add about 2–4 °C (4–8 °F). A plastic bag alone is poor, and for several freezing nights it is safer to lift tender plants indoors.
    - "Spring snow seldom harms hardy plants, as it insulates them: bulbs, peonies, pansies, peas, onions and brassicas come through. Cover tender plants and dahlia shoots with buckets, and brush heavy snow off shrubs. Wait a week to see what regrows before replanting."
    - Hardy shrubs, trees and vines need no cover in a late freeze, but their new shoots and flower buds can be killed below about -2 °C (28 °F). Drape a sheet over small or precious ones overnight. At worst you lose that year's flowers, not the plant.
    - A light frost, from 0 to -2 °C (32–28 °F), kills tender plants such as tomatoes, basil and impatiens; a hard freeze below that damages blossom and many hardy seedlings. Frost can form when the forecast says 2–3 °C (36–38 °F), so cover tender plants then.
    - Take frost covers off in the morning once it is above freezing, especially plastic or buckets, which overheat in sun. Light horticultural fleece lets in light and rain and can stay on for days.
    - A night or two at 4–10 °C (40–50 °F) will not kill tomatoes, peppers or summer bedding, though it slows them. Basil, cucumbers and tropical houseplants can be marked, so cover those or bring them in.
    - To protect borderline-hardy perennials and shrubs over winter, mulch them 10–15 cm (4–6 in) deep after the first hard frosts, and screen or wrap evergreens with burlap or fleece, not plastic. Uncover gradually in spring. Wet soil kills more than cold does.
  water: Water dry soil the day before a frost, as moist soil holds more heat.
  container:
    - Before a frost, move pots indoors or against a house wall and wrap them.
    - To overwinter hardy shrubs, trees and perennials in pots, sink the pots in the ground and mulch them, or keep them in an unheated garage or shed once dormant. Water about monthly so that they never dry out. Do not bring them into a warm house, as they need the cold.
    - Bring tender plants and houseplants indoors before nights fall below about 10 °C (50 °F). Check them for pests, hose them down and keep them apart from other plants for a few weeks. Give the brightest window and less water, and expect some leaf drop.
  planting_time: Plant tender crops only after the last frost, and avoid hollows where cold air collects.
  pruning: Wait for new growth before cutting off frost damage.
  symptoms: Frost-damaged plants have limp, dark or bleached leaves. Shelter them, keep them just moist, do not feed, and wait a week or two before trimming to live growth. Hardy perennials, shrubs and trees nearly always leaf out again; tender seedlings that are mushy to the base must be replaced.
