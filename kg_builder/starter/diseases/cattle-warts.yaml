name: cattle warts
kind: disease
category: virus
aliases: [papillomatosis, teat warts]
hosts: [cattle, buffalo]
facts:
  description: Cattle warts are caused by a papilloma virus spread by contact, ropes and milking, mostly among young animals. People do not catch them.
  symptoms:
    - Cattle warts are dry, grey, cauliflower-like growths on the head, neck or teats of an otherwise healthy animal.
    - Rough, hairless, painless growths, some on stalks, cluster round the eyes and on the shoulders of young stock.
  treatment: Cattle warts usually drop off by themselves within a year. Keep flies off any that bleed, disinfect halters, and ask a vet to remove large ones or those that hinder milking.
