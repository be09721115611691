name: small hive beetle
kind: pest
category: insect
scientific_name: Aethina tumida
aliases: [hive beetle, SHB]
hosts: [honey bee]
facts:
  description: The small hive beetle is a dark beetle about 6 mm long whose grubs spoil honey and comb.
  symptoms:
    - Small dark beetles run from the light when the hive is opened.
    - Combs turn slimy and the honey ferments, smelling of rotten oranges.
    - Grubs mass in the comb without webbing.
  prevention: To prevent hive beetle, keep colonies strong and in the sun, and extract honey promptly.
  treatment: Trap hive beetles and freeze affected frames; in Europe and other places free of it, tell the bee inspector at once, as it is notifiable.
  cause: Small hive beetles fly in or arrive with moved colonies, and thrive in weak hives in warm, humid weather.
  control: A few small hive beetles in a strong colony do no harm. Keep the hive in full sun with no spare space, fit oil traps between frames, and extract honey within two days of taking it off.
