name: anoestrus
kind: disease
category: disorder
aliases: [anestrus, silent heat, not coming in heat]
hosts: [cattle, buffalo, goat, pig]
facts:
  description: Anoestrus is the failure of a female animal to come on heat. Underfeeding, mineral shortage, suckling, worms and hot weather are the usual causes.
  symptoms:
    - An animal in anoestrus shows no mounting, mucus or restlessness for more than about three months after giving birth, or well past the usual age of puberty.
    - A cow or buffalo does not come into heat, often when thin or suckling a calf, and is not pregnant.
  treatment: For anoestrus, first have a vet rule out pregnancy. Then deworm, feed for weight gain with extra concentrate and mineral mixture for 4–6 weeks, limit suckling and keep a male nearby. Hormones from a vet work only in animals in fair condition.
