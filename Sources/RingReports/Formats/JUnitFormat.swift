import RingResults

/// One test case for each recording and for each of the run's own problems.
package enum JUnitFormat {
  /// - Parameter attachments: Paths of pictures to show with a recording, by its index.
  package static func render(_ run: RunResult, attachments: [Int: [String]] = [:]) -> String {
    let statuses: [Status] = run.recordings.map(\.status) + run.problems.map(\.status)
    let totals: String = """
      name="ringcheck" tests="\(statuses.count)" \
      failures="\(statuses.count { element(for: $0) == "failure" })" errors="\(statuses.count { $0 == .error })"
      """
    var lines: [String] = [
      #"<?xml version="1.0" encoding="UTF-8"?>"#,
      "<testsuites \(totals)>",
      #"  <testsuite \#(totals) skipped="\#(run.count(of: .skipped))">"#,
    ]
    for (index, recording) in run.recordings.enumerated() {
      let detail: String = TextFormat().block(for: recording)
      let pictures: [String] = attachments[index]?.map { "[[ATTACHMENT|\($0.xmlEscaped)]]" } ?? []
      let detailLines: [String] = detail.split(separator: "\n").map { String($0).xmlEscaped }
      lines += testCase(
        name: recording.label.name, status: recording.status, message: recording.headline,
        detail: detailLines,
        output: (recording.status == .pass ? detailLines : []) + pictures)
    }
    for problem in run.problems {
      lines += testCase(
        name: problem.title, status: problem.status, message: problem.message,
        detail: [problem.message.xmlEscaped])
    }
    return (lines + ["  </testsuite>", "</testsuites>", ""]).joined(separator: "\n")
  }

  /// JUnit has no "inconclusive". It is a failure here, since a skipped test would show as green.
  private static func element(for status: Status) -> String? {
    switch status {
    case .pass: nil
    case .fail, .inconclusive: "failure"
    case .error: "error"
    case .skipped: "skipped"
    }
  }

  /// `detail` and `output` are lines of XML.
  private static func testCase(
    name: String, status: Status, message: String, detail: [String], output: [String] = []
  ) -> [String] {
    func body(_ lines: [String]) -> String { lines.joined(separator: "\n") }
    var lines: [String] = [#"    <testcase classname="ringcheck" name="\#(name.xmlEscaped)">"#]
    if let tag: String = element(for: status) {
      let type: String = status == .skipped ? "" : #" type="\#(status.rawValue)""#
      lines.append(#"      <\#(tag) message="\#(message.xmlEscaped)"\#(type)>\#(body(detail))</\#(tag)>"#)
    }
    if !output.isEmpty { lines.append("      <system-out>\(body(output))</system-out>") }
    return lines + ["    </testcase>"]
  }
}
