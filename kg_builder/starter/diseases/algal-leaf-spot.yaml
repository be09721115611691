name: algal leaf spot
kind: disease
category: alga
aliases: [algal spot, red rust, green scurf]
hosts: [avocado, mango, guava, tea, citrus, lychee, camellia, magnolia]
facts:
  description: Algal leaf spot is a usually minor disease of trees and shrubs in warm, wet climates.
  symptoms:
    - Round, raised, velvety spots, grey-green at first and then orange or rust red, form on top of the leaves.
    - Old spots turn smooth and greyish white and may have a yellow halo.
    - Infected twigs swell, crack and sometimes die back.
    - On mango, guava and tea, rusty red, furry circles stand out on older leaves in damp shade.
  cause: Algal leaf spot is caused by the parasitic alga Cephaleuros virescens, which spreads in wind and rain and is worst on weak plants.
  prevention: Prune for light and air, improve drainage and keep plants well fed.
  treatment: Remove badly spotted leaves and twigs, and in severe cases use a locally approved copper fungicide, following its label.
relations:
  caused_by: [Cephaleuros virescens]
  controlled_by: [pruning, sanitation, copper fungicide]
