name: ringcheck
description: Fails the job when a recorded animation is faked, is cut or has changed.
branding:
  icon: circle
  color: blue

inputs:
  recordings:
    description: Files or folders to check, one on each line.
    required: true
  config:
    description: The path of a ringcheck.json.
  elements:
    description: The elements to judge, one [NAME=]X,Y,W,H[:X,Y,W,H] or [NAME=]at:X,Y,W,H in pixels on each line.
  shapes:
    description: What to check, all (the default) or rings, which leaves out photos, cards and other boxes.
  expect:
    description: The verdicts that pass, with commas between. The default is scale, and for a named motion slide or fade too.
  count:
    description: The exact number of transitions that each recording must have.
  skip-empty:
    description: Whether to pass over recordings with no transition (true or false).
    default: "false"
  scale:
    description: Pixels per point, to have lengths given in points.
  baseline:
    description: The path of a baseline to hold the recordings to.
  update-baseline:
    description: Whether to save what the recordings do now as the baseline (true or false).
    default: "false"
  fail-on:
    description: The glitches that fail (blink, jump, corner, stall, flash, clip, stretch), with commas between, or all. By default they only warn.
  allow-inconclusive:
    description: Whether transitions with too few frames, or cut off by the recorder, only warn (true or false).
    default: "false"
  only-matched:
    description: Whether to check only the recordings that a rule matches (true or false).
    default: "false"
  min-size:
    description: Drops transitions whose larger rest is under this many pixels.
  ignore:
    description: Drops transitions with a rest centred in these rectangles, one X,Y,W,H on each line.
  aspect:
    description: The screen's true shape as W:H, if the recordings are stretched.
  frame-rate:
    description: Frames a second, for folders of numbered pictures and raw streams.
  platform:
    description: The framework to give advice for, such as swiftui, compose, flutter or web.
  html:
    description: Whether to write report.html, one page with every frame and chart (true or false).
    default: "true"
  arguments:
    description: Any other flags, such as "--from 2 --jobs 1". They are split at white space.
  artifact-name:
    description: The name of the uploaded report, unique in the workflow run. Leave it empty for no upload.
    default: ringcheck-report
  binaries:
    description: A URL or folder with the released archives and their SHA256SUMS. The default is this version's release.

outputs:
  status:
    description: pass, fail, error or inconclusive.
    value: ${{ steps.gate.outputs.status }}
  folder:
    description: The folder that holds report.html, report.md, results.json and junit.xml.
    value: ${{ steps.gate.outputs.folder }}

runs:
  using: composite
  steps:
    - name: Install the released binary
      id: install
      shell: bash
      env:
        RINGCHECK_BINARIES: ${{ inputs.binaries }}
        RINGCHECK_REPOSITORY: ${{ github.action_repository }}
      run: '"$GITHUB_ACTION_PATH/.github/action/install"'

    # Only where there is none, it is built from source and cached.
    - name: Install FFmpeg's libraries
      id: prepare
      if: steps.install.outputs.installed != 'true'
      shell: bash
      run: '"$GITHUB_ACTION_PATH/.github/action/prepare"'

    - name: Restore the binary
      id: cache
      if: steps.install.outputs.installed != 'true'
      uses: actions/cache/restore@v5
      with:
        path: ${{ runner.temp }}/ringcheck-bin
        key: ${{ steps.prepare.outputs.cache-key }}

    - name: Build
      if: steps.install.outputs.installed != 'true' && steps.cache.outputs.cache-hit != 'true'
      shell: bash
      run: '"$GITHUB_ACTION_PATH/.github/action/build"'

    # Saved now, since a cache that waits for the end of the job is lost when the gate fails.
    - name: Save the binary
      if: steps.install.outputs.installed != 'true' && steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v5
      with:
        path: ${{ runner.temp }}/ringcheck-bin
        key: ${{ steps.prepare.outputs.cache-key }}

    - name: Check the recordings
      id: gate
      shell: bash
      # Inputs travel as variables, so that the shell never reads a file name as code.
      env:
        RINGCHECK_RECORDINGS: ${{ inputs.recordings }}
        RINGCHECK_CONFIG: ${{ inputs.config }}
        RINGCHECK_ELEMENTS: ${{ inputs.elements }}
        RINGCHECK_SHAPES: ${{ inputs.shapes }}
        RINGCHECK_EXPECT: ${{ inputs.expect }}
        RINGCHECK_COUNT: ${{ inputs.count }}
        RINGCHECK_SKIP_EMPTY: ${{ inputs.skip-empty }}
        RINGCHECK_SCALE: ${{ inputs.scale }}
        RINGCHECK_BASELINE: ${{ inputs.baseline }}
        RINGCHECK_UPDATE_BASELINE: ${{ inputs.update-baseline }}
        RINGCHECK_FAIL_ON: ${{ inputs.fail-on }}
        RINGCHECK_ALLOW_INCONCLUSIVE: ${{ inputs.allow-inconclusive }}
        RINGCHECK_ONLY_MATCHED: ${{ inputs.only-matched }}
        RINGCHECK_MIN_SIZE: ${{ inputs.min-size }}
        RINGCHECK_IGNORE: ${{ inputs.ignore }}
        RINGCHECK_ASPECT: ${{ inputs.aspect }}
        RINGCHECK_FRAME_RATE: ${{ inputs.frame-rate }}
        RINGCHECK_PLATFORM: ${{ inputs.platform }}
        RINGCHECK_HTML: ${{ inputs.html }}
        RINGCHECK_ARGUMENTS: ${{ inputs.arguments }}
      run: '"$GITHUB_ACTION_PATH/.github/action/gate"'

    - name: Upload the report
      if: ${{ !cancelled() && steps.gate.outputs.folder != '' && inputs.artifact-name != '' }}
      uses: actions/upload-artifact@v7
      with:
        name: ${{ inputs.artifact-name }}
        path: ${{ steps.gate.outputs.folder }}
        if-no-files-found: ignore
        # The report's list of its own pictures is a hidden file.
        include-hidden-files: true
