let usageLine: String = "Usage: ringcheck [OPTIONS] RECORDING|FOLDER|- ..."

let helpText: String = """
  Tells from a screen recording whether a ring's hero transition really scales or is faked.

  \(usageLine)

  Examples:
    ringcheck recording.mp4
    ringcheck recording.mov --scale 3 --from 0:04 --to 0:07 --report report.md
    ringcheck attachments/ --skip-empty --junit ringcheck.xml --format github

  What to expect:
    --expect VERDICT,...  Verdicts that pass (default: scale)
    --count N             Require exactly N transitions in each recording
    --skip-empty          Pass over recordings with no transition
    --config FILE         Rules for each recording, from a ringcheck.json

  Where to look:
    --from TIME           Start here, in seconds or m:ss
    --to TIME             Stop here
    --region X,Y,W,H      Look only in this rectangle, in pixels

  Output:
    --format FORMAT       text (default), json, markdown, csv or github
    --scale N             Pixels per point: text and Markdown then speak in points
    --report FILE.md      Also write a report with filmstrips, charts and GIFs
    --json FILE           Also write JSON
    --junit FILE          Also write JUnit XML
    -v, --verbose         List the rings at rest, and why each was or was not paired

  Other:
    -j, --jobs N          Recordings to check at once (default: one for each core, up to 8)
    -h, --help            Show this help
    --version             Show the version

  Verdicts:
    scale                 The ring passes through the sizes in between
    slide-crossfade       Two rings of fixed size: one travels, and gives way to the other
    crossfade             Two rings of fixed size: neither travels
    zoom-crossfade        Two rings each zoom and fade in their own place
    slide-snap            One ring travels at a fixed size, and its size jumps
    cut                   Before and after, with no frame between
    inconclusive          Too few frames, or evidence that conflicts

  Exit codes:
    0  pass          At least one transition, and all as expected
    1  fail          A transition, or their count, is not as expected
    2  error         Bad usage, or a file that cannot be read or written
    3  inconclusive  No transition, an inconclusive one, or a damaged recording

  """
