name: ringcheck
description: Fails the job when a recorded ring transition is faked instead of scaled.
branding:
  icon: circle
  color: blue

inputs:
  recordings:
    description: Files or folders to check, one on each line.
    required: true
  config:
    description: The path of a ringcheck.json.
  expect:
    description: The verdicts that pass, with commas between. The default is scale.
  count:
    description: The exact number of transitions that each recording must have.
  skip-empty:
    description: Whether to pass over recordings with no transition (true or false).
    default: "false"
  scale:
    description: Pixels per point, to have lengths given in points.
  arguments:
    description: Any other flags, such as "--from 2 --jobs 1". They are split at white space.
  artifact-name:
    description: The name of the uploaded report, unique in the workflow run. Leave it empty for no upload.
    default: ringcheck-report

outputs:
  status:
    description: pass, fail, error or inconclusive.
    value: ${{ steps.gate.outputs.status }}
  folder:
    description: The folder that holds report.md, results.json and junit.xml.
    value: ${{ steps.gate.outputs.folder }}

runs:
  using: composite
  steps:
    - name: Install FFmpeg's libraries
      id: prepare
      shell: bash
      run: '"$GITHUB_ACTION_PATH/.github/action/prepare"'

    - name: Restore the binary
      id: cache
      uses: actions/cache/restore@v4
      with:
        path: ${{ runner.temp }}/ringcheck-bin
        key: ${{ steps.prepare.outputs.cache-key }}

    - name: Build
      if: steps.cache.outputs.cache-hit != 'true'
      shell: bash
      run: '"$GITHUB_ACTION_PATH/.github/action/build"'

    # Saved now, since a cache that waits for the end of the job is lost when the gate fails.
    - name: Save the binary
      if: steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v4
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
        RINGCHECK_EXPECT: ${{ inputs.expect }}
        RINGCHECK_COUNT: ${{ inputs.count }}
        RINGCHECK_SKIP_EMPTY: ${{ inputs.skip-empty }}
        RINGCHECK_SCALE: ${{ inputs.scale }}
        RINGCHECK_ARGUMENTS: ${{ inputs.arguments }}
      run: '"$GITHUB_ACTION_PATH/.github/action/gate"'

    - name: Upload the report
      if: ${{ !cancelled() && steps.gate.outputs.folder != '' && inputs.artifact-name != '' }}
      uses: actions/upload-artifact@v4
      with:
        name: ${{ inputs.artifact-name }}
        path: ${{ steps.gate.outputs.folder }}
        if-no-files-found: ignore
        # The report's list of its own pictures is a hidden file.
        include-hidden-files: true
