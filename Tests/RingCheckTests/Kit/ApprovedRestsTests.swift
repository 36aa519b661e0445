import RingGeometry
import RingResults
import Testing

@testable import RingCheckCore

@Suite struct ApprovedRestsTests {
  private let open = Transition.shrinking(.scale)
  private let back = Transition.shrinking(.cut) {
    ($0.from, $0.to, $0.start, $0.end) = ($0.to, $0.from, 3, 3.1)
  }

  private func merged(found: [Transition], judged: [Transition], approved: [Transition]? = nil)
    -> [Transition]
  {
    let analysis = Analysis.of(found)
    let rests = ApprovedRests(
      in: BaselineEntry(recording: .approving(approved ?? [open]), tolerance: Tolerance()), named: [],
      size: Findings.FrameSize(since: 0, width: analysis.width, height: analysis.height))
    return rests.transitions(
      of: analysis, adding: rests.elements.map { ElementFindings(element: $0, transitions: judged) })
  }

  @Test func whatWasFoundAgainStands() {
    #expect(merged(found: [open], judged: [.shrinking(.crossfade)]) == [open])
  }

  /// An earlier flight between the same rests was never approved, so it must not stand in for the one that broke.
  @Test func whatWasMissedIsTheFlightThatKeepsTheApprovedOrder() {
    let broken = Transition.shrinking(.crossfade) { ($0.start, $0.end) = (5, 5.5) }
    let approved = [back, Transition.shrinking(.scale) { ($0.start, $0.end) = (5, 5.5) }]
    #expect(merged(found: [back], judged: [open, back, broken], approved: approved) == [back, broken])
  }

  @Test func whatWasMissedIsJudgedAtItsRestsInItsOwnDirection() {
    let fade = Transition.shrinking(.crossfade)
    #expect(merged(found: [], judged: [back, fade]) == [fade])
    #expect(merged(found: [.shrinking(.inconclusive)], judged: [fade]) == [fade])
  }

  @Test func aFlightThatIsCutOffStaysInconclusive() {
    let cutOff = Transition.shrinking(.inconclusive) { ($0.doubt, $0.to.diameter) = (.cutOff, 300) }
    #expect(merged(found: [cutOff], judged: [open]) == [cutOff])
  }

  @Test func aRectangleWithNoOutlineDoesNotHideARestThatMoved() {
    let moved = Transition.shrinking(.scale) { $0.to.x += 40 }
    #expect(merged(found: [moved], judged: [.shrinking(.scale) { $0.to.shape = .other }]) == [moved])
  }
}
