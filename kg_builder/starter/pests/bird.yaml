name: bird
kind: pest
category: bird
aliases: [bird damage, crow, pigeon, sparrow, starling, parakeet, parrot]
hosts: [blueberry, strawberry, cherry, grape, fig, sunflower, maize, sorghum, pearl millet, rice, guava, pea, cabbage, blackberry, buckwheat, currant, dragon fruit, elderberry, forsythia, gooseberry, jamun, loquat, lychee, mulberry, quinoa, raspberry, serviceberry, sour cherry, foxtail millet]
facts:
  description: Birds peck fruit, grain and seedlings, though many also eat pests.
  symptoms:
    - Ripe fruit has triangular peck holes or disappears.
    - Seedlings are pulled up and leaves torn.
    - Grain and sunflower heads are stripped.
    - Cabbage and pea leaves are ripped down to the ribs by pigeons, and cobs are opened at the tip by crows or parrots.
  prevention: Cover crops with taut, fine netting before they ripen, fixed so that birds cannot get tangled.
  treatment:
    - Use reflective tape and scarers, moved every few days, and harvest promptly; most wild birds are protected by law.
    - To protect maize, sunflower and millet from parrots and other birds, stretch reflective ribbon above the crop and scare them at dawn and dusk as the grain fills. Wrap the cobs of the outer maize rows in their own leaves. Sowing at the same time as neighbours spreads the loss.
  cause: Birds are drawn to newly sown seed, seedlings and ripening fruit or grain, above all near trees and other perches.
relations:
  controlled_by: [row cover]
