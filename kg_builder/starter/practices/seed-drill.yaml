name: seed drill
kind: practice
category: planting
aliases: [happy seeder, super seeder, zero till drill, seed cum fertilizer drill]
facts:
  description:
    - A seed drill sows seed, and often fertiliser, in rows at an even depth, saving seed and allowing hoeing. The Happy Seeder drills through straw and leaves it as mulch, while the Super Seeder tills the straw in as it sows.
    - A zero-till drill sows wheat or pulses straight into unploughed stubble, saving fuel and about a week. Where loose paddy straw lies on the field, use a Happy Seeder or Super Seeder instead.
  uses: To calibrate a seed drill, jack it up, turn the drive wheel a counted number of times and weigh the seed from all the tubes. The area covered is the drill's width times the wheel's circumference times the turns. Adjust until the rate is right.
