name: clover mite
kind: pest
category: mite
aliases: [concrete mite]
hosts: [lawn grass, clover]
facts:
  description: Clover mites and concrete mites are tiny red mites that swarm on sunny walls, paving and pots in spring.
  symptoms: Tiny bright red bugs running over stone or windowsills are usually clover or concrete mites, which do not harm garden plants. Spider mites, by contrast, stay under leaves and spin webs.
  control: Clover mites disappear within weeks. Hose or vacuum them up, as crushing leaves red stains, and seal gaps around windows.
