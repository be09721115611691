name: bloat
kind: disease
category: disorder
aliases: [ruminal tympany, tympany, afara, अफारा]
hosts: [cattle, sheep, goat, buffalo]
facts:
  description: Bloat is a build-up of gas or froth in the rumen that can suffocate an animal within hours.
  symptoms:
    - The left flank swells up tight like a drum.
    - The animal stops eating, kicks at its belly and keeps getting up and down.
    - The animal breathes hard with its mouth open and then collapses.
    - The belly blows up with gas soon after grazing wet clover, lucerne or berseem, and the animal cannot belch.
  cause: Bloat follows a feed of lush clover, alfalfa or berseem, too much grain, or a blocked gullet.
  prevention: To prevent bloat, feed hay before lush grazing, introduce it gradually and never turn hungry animals onto wet legumes.
  treatment:
    - Bloat is an emergency, so take the animal off the feed, keep it standing or gently walking, and call a vet at once.
    - As first aid for bloat in cattle, take the animal off the feed, keep it walking or standing with its front end uphill, and tie a stick in its mouth to make it belch. Vegetable oil by mouth breaks up froth if it can swallow. Never give kerosene. Call a vet at once, as bloat can kill within an hour.
