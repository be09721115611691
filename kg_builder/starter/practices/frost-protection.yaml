name: frost protection
kind: practice
category: crop care
aliases: [freeze protection, winter protection, protecting plants from frost]
facts:
  description: Frost protection is keeping plants above the temperature at which they freeze.
  uses: Frost protection saves tender plants and blossom, and lengthens the season.
  temperature:
    - When a clear, still night below about 3 °C is forecast, cover plants to the ground with fleece or sheets before dusk, and uncover them in the morning.
    - Keep plastic covers from touching leaves on frosty nights.
  water: Water dry soil the day before a frost, as moist soil holds more heat.
  container: Before a frost, move pots indoors or against a house wall and wrap them.
  planting_time: Plant tender crops only after the last frost, and avoid hollows where cold air collects.
  pruning: Wait for new growth before cutting off frost damage.
