name: hand pollination
kind: practice
category: crop care
aliases: [hand pollinating, hand pollinate]
facts:
  description: Hand pollination is moving pollen between flowers yourself when insects or wind do not.
  uses: Hand pollination improves fruit set indoors, under covers and where bees are few.
  pollination:
    - To hand pollinate squash or cucumber, pick a fresh male flower in the early morning and dab its pollen on the centre of a female flower.
    - A female squash flower has a tiny fruit behind its petals, and a male has a plain, thin stalk.
    - Pollinate tomatoes and peppers by tapping the open flowers around midday.
    - Pollinate sweet corn by shaking the tassels over the silks on several mornings.
    - Use a soft paintbrush to pollinate indoor citrus and strawberries.
