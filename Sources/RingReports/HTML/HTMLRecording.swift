import RingGeometry
import RingImaging
import RingResults
import RingVideo

/// One recording's part of the HTML page.
struct HTMLRecording {
  private static let overBudget: String =
    "Its pictures are left out to keep this page small. Check this recording alone to see them."

  let recording: RecordingResult
  let footage: any PictureSource

  /// Otherwise its row in the summary says all that there is.
  static func hasDetail(_ recording: RecordingResult) -> Bool {
    !recording.transitions.isEmpty || recording.lacksTransition || ElementPicker(recording) != nil
  }

  /// For each player that it will have, whether that shows a fault.
  static func players(in recording: RecordingResult) -> [Bool] {
    (recording.lacksTransition ? ChangeStoryboard.all(in: recording).map { _ in true } : [])
      + recording.transitions.map(\.needsAttention) + (ElementPicker(recording) == nil ? [] : [false])
  }

  func html(id: String, isOpen: Bool, budget: inout PictureBudget) -> String {
    let warning: String = recording.hasWarning ? #" <span class="badge warning">warning</span>"# : ""
    var parts: [String] = recording.notes.map { "<p>\($0.htmlSentence)</p>" }
    parts += StaggerChart.all(in: recording).map {
      #"<div class="stagger">\#($0.svg)<p>\#($0.caption.htmlSentence)</p></div>"#
    }
    if recording.lacksTransition { parts.append(absence(budget: &budget)) }
    for index in recording.indicesWorstFirst {
      parts.append(section(on: recording.transitions[index], budget: &budget))
    }
    if let picker = ElementPicker(recording) { parts.append(section(with: picker, budget: &budget)) }
    return Self.details(
      #"class="recording" id="\#(id)""#, isOpen: isOpen,
      title: "\(recording.status.badge)\(warning) <h2>\(recording.label.name.xmlEscaped)</h2>", parts)
  }

  /// What the screen did instead of the expected transition.
  private func absence(budget: inout PictureBudget) -> String {
    let players: [String] = ChangeStoryboard.all(in: recording).map { change in
      let player: FramePlayer = FramePlayer(
        shots: change.shots, units: recording.units, crop: PixelRect.whole,
        namesSizes: false)
      let caption: String = "<figcaption>\(change.caption.htmlSentence)</figcaption>"
      return play(player, showsFault: true, budget: &budget) { figure, _ in
        figure.replacing("<figure>", with: "<figure>" + caption, maxReplacements: 1)
      }
    }
    let rests: [String] = recording.restLines(limit: RecordingResult.maxReportedRests).map {
      "<li>\($0.htmlSentence)</li>"
    }
    let atRest: [String] =
      rests.isEmpty ? ["<p>Nothing was found at rest.</p>"] : ["<p>At rest:</p><ul>"] + rests + ["</ul>"]
    return Self.details(
      #"class="part""#, isOpen: true, title: "<h3>What was seen instead</h3>",
      [#"<div class="players">"#] + players + ["</div>"] + (recording.namesElements ? [] : atRest))
  }

  private func section(on judged: JudgedTransition, budget: inout PictureBudget) -> String {
    let transition: Transition = judged.transition
    let wording: TransitionWording = TransitionWording(transition: transition, units: recording.units)
    let sentences: [String] =
      [wording.evidence.htmlSentence] + judged.mismatches.map { #"<b class="fail">\#($0.htmlSentence)</b>"# }
      + judged.notes.map(\.htmlSentence)
    var parts: [String] = ["<p>\(sentences.joined(separator: " "))</p>"]
    parts += transition.glitches.map { #"<p class="warning">\#(wording.sentence(for: $0).htmlSentence)</p>"# }

    let chart: SVGChart = SVGChart(transition, units: recording.units, approved: judged.changedFrom)
    let storyboard: Storyboard = Storyboard(transition)
    let approved = ApprovedMotion(judged.approved, beside: transition)
    // A motion that has changed may have lain outside the part in which this one happens.
    let isChanged: Bool = approved != nil && judged.changedFrom != nil
    let player: FramePlayer = FramePlayer(
      shots: approved?.covering(storyboard.animation) ?? storyboard.animation, units: recording.units,
      crop: { isChanged ? PixelRect.whole(width: $0, height: $1) : storyboard.crop(width: $0, height: $1) },
      timeAxis: chart.timeAxis, approved: approved)
    parts.append(
      play(player, showsFault: judged.needsAttention, budget: &budget) {
        $0 + "\n" + chart.text(cursorTime: $1)
      })

    let facts: [String] = wording.facts(platform: recording.platform).map {
      "<li><b>\($0.name):</b> \($0.text.htmlSentence)</li>"
    }
    parts += ["<ul>"] + facts + ["</ul>"] + advice(on: judged)
    return Self.details(
      #"class="part""#, isOpen: judged.needsAttention || !recording.status.needsAttention,
      title: "\(judged.status.badge) <h3>\(wording.title.htmlSentence)</h3>", parts)
  }

  private func section(with picker: ElementPicker, budget: inout PictureBudget) -> String {
    let content: String = play(picker.player, as: "picking", showsFault: false, budget: &budget) {
      figure, shownTime in shownTime == nil ? figure : picker.html(figure: figure)
    }
    return Self.details(#"class="part""#, isOpen: true, title: "<h3>Pick the element</h3>", [content])
  }

  /// - Parameter content: Given the player's figure and the time that it starts on, all that it holds. If the
  ///   frames cannot be read, it is given the reason and no time.
  private func play(
    _ player: FramePlayer, as className: String = "player", showsFault: Bool, budget: inout PictureBudget,
    content: (String, Double?) -> String
  ) -> String {
    guard let share: Int = budget.share(showsFault: showsFault) else { return Self.aside(Self.overBudget) }
    let inner: String
    do {
      let (figure, shownTime): (String, Double) = try player.html(from: footage, maxBytes: share)
      inner = content(figure, shownTime)
    } catch {
      inner = content(Self.aside(error.excuse), nil)
    }
    budget.spend(inner.utf8.count)
    return #"<div class="\#(className)">\#(inner)</div>"#
  }

  private func advice(on judged: JudgedTransition) -> [String] {
    let all: [Advice] = judged.faults.map { Advice(on: $0, platform: recording.platform) }
    func figure(_ caption: String, _ code: String) -> String {
      let lines: [String] = code.split(separator: "\n").map { String($0).xmlEscaped }
      return "<figure><figcaption>\(caption)</figcaption><pre>\(lines.joined(separator: "\n"))</pre></figure>"
    }
    let parts: [String?] = all.flatMap { advice in
      [
        advice.cause.map { "<p><b>\(advice.causeLabel).</b> \($0.htmlSentence)</p>" },
        "<p><b>Fix.</b> \(advice.fix.htmlSentence)</p>",
        advice.example.map {
          #"<div class="example">\#(figure("Before", $0.before))\#(figure("After", $0.after))</div>"#
        },
      ]
    }
    return parts.compactMap { $0 }
      + (all.contains(where: \.lacksPlatform) ? [Self.aside(Advice.platformHint)] : [])
  }

  private static func aside(_ sentence: String) -> String {
    #"<p class="aside">\#(sentence.htmlSentence)</p>"#
  }

  private static func details(_ attributes: String, isOpen: Bool, title: String, _ parts: [String]) -> String
  {
    (["<details \(attributes)\(isOpen ? " open" : "")><summary>\(title)</summary>"] + parts + ["</details>"])
      .joined(separator: "\n")
  }
}
