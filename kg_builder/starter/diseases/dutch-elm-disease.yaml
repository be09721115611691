name: dutch elm disease
kind: disease
category: fungus
aliases: [DED]
hosts: [elm]
facts:
  description: Dutch elm disease is a beetle-borne fungal wilt that has killed most large elms in Europe and North America.
  symptoms:
    - Leaves on one branch wilt, yellow and turn brown in early summer.
    - The wood under the bark has brown streaks.
    - Dieback spreads through the crown.
    - Twigs bend into hooks and keep their dead leaves, and a cut twig shows a ring of dark dots.
  cause: Dutch elm disease is caused by Ophiostoma fungi, spread by bark beetles and through joined roots.
  prevention: Plant resistant elms and do not store elm logs with the bark on.
  treatment: An arborist may save an elm by early pruning and injection; badly infected trees should be felled promptly.
relations:
  caused_by: [Ophiostoma novo-ulmi]
  spread_by: [bark beetle]
  controlled_by: [resistant varieties, sanitation, pruning]
